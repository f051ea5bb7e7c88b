package org.akin.ui.internal.widgets;

import java.util.stream.Collectors;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A line for something that the user should know. It takes no room while there is nothing. */
public final class Banner {
  private static final int MOST_LINES = 2;

  private final Composite row;
  private final Label text;

  /** Adds a hidden banner to a grid. */
  public Banner(Composite parent) {
    row = Widgets.row(parent, 2);
    new Label(row, SWT.NONE).setImage(Icon.FAILED.image());
    text = Widgets.paragraph(row);
    show("");
  }

  /** Shows the first lines of a message, and more in the tool tip. */
  public void show(String message) {
    long hidden = message.lines().count() - MOST_LINES;
    String start = message.lines().limit(MOST_LINES).collect(Collectors.joining("\n"));
    Widgets.setText(text, hidden > 0 ? start + " (" + hidden + " more)" : start);
    String tip = message.lines().limit(30).collect(Collectors.joining("\n"));
    text.setToolTipText(LegacyActionTools.escapeMnemonics(tip));
    Widgets.reveal(row, !message.isEmpty());
  }
}
