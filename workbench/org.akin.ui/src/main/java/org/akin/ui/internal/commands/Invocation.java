package org.akin.ui.internal.commands;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.akin.ui.internal.session.Subject;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.util.Util;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** One use of a command: its parameters, and the selection that it acts on. */
record Invocation(ExecutionEvent event) {
  Shell shell() {
    return page().getWorkbenchWindow().getShell();
  }

  IWorkbenchPage page() {
    return HandlerUtil.getActiveWorkbenchWindow(event).getActivePage();
  }

  IStructuredSelection selection() {
    return HandlerUtil.getCurrentStructuredSelection(event);
  }

  List<Subject> subjects() {
    return Subject.in(selection());
  }

  List<Path> paths() {
    return subjects().stream().map(Subject::file).distinct().toList();
  }

  Optional<String> parameter(String name) {
    return Optional.ofNullable(event.getParameter(name));
  }

  /** Returns the path that the caller gave, or else asks for one. */
  Optional<Path> path(Supplier<Optional<String>> dialog) {
    return parameter("path").or(dialog).map(Path::of);
  }

  /** Returns the path that the caller gave, or else asks for a file of a kind. */
  Optional<Path> file(String title, String kind, Collection<String> endings) {
    return path(
        () -> {
          var dialog = new FileDialog(shell(), SWT.OPEN);
          dialog.setText(title);
          dialog.setFilterNames(kind, "All files");
          dialog.setFilterExtensions(
              endings.stream().map(Invocation::pattern).collect(Collectors.joining(";")), "*");
          return dialog.openDialog();
        });
  }

  /** Only GTK minds the letter case of a pattern, and only GTK knows brackets. */
  private static String pattern(String ending) {
    Function<MatchResult, String> anyCase =
        letter -> "[" + letter.group() + letter.group().toUpperCase(Locale.ROOT) + "]";
    return "*."
        + (Util.isGtk() ? Pattern.compile("[a-z]").matcher(ending).replaceAll(anyCase) : ending);
  }
}
