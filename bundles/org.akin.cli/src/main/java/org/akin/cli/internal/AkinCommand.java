package org.akin.cli.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The root of the commands. */
@Command(
    name = "akin",
    description = "Finds 3D parts by their shape: the same, mirrored, scaled or similar.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "",
      "To start:",
      "  akin demo",
      "  akin index ~/parts",
      "  akin search bracket.step",
      "",
      "'akin COMMAND --help' lists a command's options.",
      "Exit status: 0 done, 1 failed, 2 wrong usage, 3 done but some files failed."
    })
final class AkinCommand {
  @Mixin final GlobalOptions options;

  @Option(names = "--version", versionHelp = true, description = "Print the version.")
  boolean version;

  private AkinCommand(GlobalOptions options) {
    this.options = options;
  }

  /** Returns the parser. Reading a command's annotations is slow, so it has only those in use. */
  static CommandLine parser(Session session, List<String> args) {
    var root = new CommandLine(new AkinCommand(session.options()));
    root.getCommandSpec().version("akin " + session.version());
    Map<String, Object> commands = commands(session);
    Optional<String> named =
        commandName(args).filter(commands::containsKey).filter(name -> !name.equals("completion"));
    named.ifPresent(name -> commands.keySet().retainAll(Set.of(name)));
    commands.forEach(root::addSubcommand);
    Converters.register(root);
    tidyHelp(root);
    return root.setExpandAtFiles(false).setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF));
  }

  private static Map<String, Object> commands(Session session) {
    Map<String, Object> commands = new LinkedHashMap<>();
    commands.put("demo", new DemoCommand(session));
    commands.put("index", new IndexCommand(session));
    commands.put("search", new SearchCommand(session));
    commands.put("compare", new CompareCommand(session));
    commands.put("duplicates", new DuplicatesCommand(session));
    commands.put("attributes", new AttributesCommand(session));
    commands.put("inspect", new InspectCommand(session));
    commands.put("status", new StatusCommand(session));
    commands.put("forget", new ForgetCommand(session));
    commands.put("library", new LibraryCommand(session));
    commands.put("workbench", new WorkbenchCommand());
    commands.put("descriptors", new DescriptorsCommand(session));
    commands.put("render", new RenderCommand(session));
    commands.put("evaluate", new EvaluateCommand(session));
    commands.put("train", new TrainCommand(session));
    commands.put("completion", new CompletionCommand(session));
    return commands;
  }

  /** Returns the first argument that is neither a global option nor its value. */
  private static Optional<String> commandName(List<String> args) {
    int next = 0;
    while (next < args.size() && args.get(next).startsWith("-")) {
      if (Set.of("-h", "--help").contains(args.get(next))) {
        return Optional.empty();
      }
      next += Set.of("--library", "--format").contains(args.get(next)) ? 2 : 1;
    }
    return next < args.size() ? Optional.of(args.get(next)) : Optional.empty();
  }

  private static void tidyHelp(CommandLine command) {
    command
        .getCommandSpec()
        .usageMessage()
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .width(96)
        .longOptionsMaxWidth(26)
        .descriptionHeading("%n")
        .parameterListHeading("%n")
        .optionListHeading("%nOptions:%n")
        .commandListHeading("%nCommands:%n");
    command.getSubcommands().values().forEach(AkinCommand::tidyHelp);
  }
}
