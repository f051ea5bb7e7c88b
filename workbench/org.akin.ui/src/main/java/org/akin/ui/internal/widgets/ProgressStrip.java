package org.akin.ui.internal.widgets;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.akin.ui.internal.session.Activity;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.ToolBar;

/** A bar with the time left and a stop button, shown only while there is work. */
public final class ProgressStrip {
  private static final int STEPS = 1000;
  private static final int POLL_MILLIS = 250;

  private final Supplier<Optional<Activity>> source;
  private final Composite row;
  private final Label text;
  private final ProgressBar bar;

  /** Adds a strip to a grid. */
  public ProgressStrip(Composite parent, Supplier<Optional<Activity>> source, Runnable stop) {
    this.source = source;
    row = Widgets.row(parent, 2);
    text = new Label(row, SWT.NONE);
    var tools = new ToolBar(row, SWT.FLAT);
    Widgets.tool(tools, SWT.PUSH, Icon.STOP, "Stop", stop);
    GridDataFactory.swtDefaults().span(1, 2).applyTo(tools);
    bar = new ProgressBar(row, SWT.SMOOTH);
    bar.setMaximum(STEPS);
    Stream.of(text, bar)
        .forEach(GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT)::applyTo);
    poll();
  }

  private void poll() {
    if (row.isDisposed()) {
      return;
    }
    Optional<Activity> activity = source.get();
    activity.ifPresent(
        now -> {
          text.setText(LegacyActionTools.escapeMnemonics(now.text()));
          bar.setSelection((int) (STEPS * now.share()));
        });
    Widgets.reveal(row, activity.isPresent());
    row.getDisplay().timerExec(POLL_MILLIS, this::poll);
  }
}
