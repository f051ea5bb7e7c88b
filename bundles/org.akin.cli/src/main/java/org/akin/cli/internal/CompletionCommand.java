package org.akin.cli.internal;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "completion",
    description = {
      "Print a script that completes commands in bash and zsh.",
      "Put 'source <(akin completion)' in your shell's start-up file."
    })
final class CompletionCommand implements Runnable {
  @Spec CommandSpec spec;

  private final Session session;

  CompletionCommand(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    session.print(AutoComplete.bash("akin", spec.root().commandLine()));
  }
}
