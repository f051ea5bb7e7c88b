package org.akin.ui.internal.widgets;

import org.akin.ui.internal.Ids;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** Makes the small controls, so that they look and behave alike in every view. */
public final class Widgets {
  private static final String ELLIPSIS = "…";

  private Widgets() {}

  /** Returns a composite that fills a line of its parent's grid. */
  public static Composite row(Composite parent, int columns) {
    var row = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(columns).margins(8, 5).spacing(8, 4).applyTo(row);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    return row;
  }

  /** Returns a label that takes the free width of its row, and wraps. */
  public static Label paragraph(Composite parent) {
    var label = new Label(parent, SWT.WRAP);
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(40, SWT.DEFAULT)
        .applyTo(label);
    return label;
  }

  /** Sets a label's text as it is, with no mnemonics, and makes room for it. */
  public static void setText(Label label, String text) {
    String escaped = LegacyActionTools.escapeMnemonics(text);
    if (!escaped.equals(label.getText())) {
      label.setText(escaped);
      label.requestLayout();
    }
  }

  /** Returns a button. */
  public static Button button(Composite parent, int style, String text, Runnable pressed) {
    var button = new Button(parent, style);
    button.setText(text);
    button.addListener(SWT.Selection, _ -> pressed.run());
    return button;
  }

  /** Returns a button of a tool bar. A radio button acts only when it is turned on. */
  public static ToolItem tool(ToolBar bar, int style, Icon icon, String tip, Runnable pressed) {
    var item = new ToolItem(bar, style);
    item.setImage(icon.image());
    item.setToolTipText(tip);
    item.addListener(
        SWT.Selection,
        _ -> {
          if (style != SWT.RADIO || item.getSelection()) {
            pressed.run();
          }
        });
    return item;
  }

  /** Returns a drop-down list with its first item chosen. */
  public static Combo choice(Composite parent, String name, Runnable chosen, String... items) {
    var combo = new Combo(parent, SWT.READ_ONLY);
    combo.setItems(items);
    combo.select(0);
    combo.setToolTipText(name);
    combo.addListener(SWT.Selection, _ -> chosen.run());
    name(combo, name);
    return combo;
  }

  /** Gives a control the name that a screen reader says. */
  public static void name(Control control, String name) {
    if (control.getData(Ids.NAME) == null) {
      control
          .getAccessible()
          .addAccessibleListener(
              AccessibleListener.getNameAdapter(
                  event -> event.result = (String) control.getData(Ids.NAME)));
    }
    control.setData(Ids.NAME, name);
  }

  /** Shows a control of a grid, or hides it and gives its room away. */
  public static void reveal(Control control, boolean visible) {
    var data = (GridData) control.getLayoutData();
    if (data.exclude == visible || control.getVisible() != visible) {
      data.exclude = !visible;
      control.setVisible(visible);
      control.requestLayout();
    }
  }

  /** Brings one control of a stack to the front. */
  public static void raise(Control control) {
    var stack = (StackLayout) control.getParent().getLayout();
    if (!control.equals(stack.topControl)) {
      stack.topControl = control;
      control.getParent().layout();
    }
  }

  /** Returns a stack that takes the free room of its parent's grid. */
  public static Composite stack(Composite parent) {
    var stack = new Composite(parent, SWT.NONE);
    stack.setLayout(new StackLayout());
    GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(stack);
    return stack;
  }

  /** Returns whether a traversal key moves the focus away from a canvas that uses the arrows. */
  public static boolean leavesControl(Event traversal) {
    return (traversal.detail
            & (SWT.TRAVERSE_ARROW_NEXT | SWT.TRAVERSE_ARROW_PREVIOUS | SWT.TRAVERSE_RETURN))
        == 0;
  }

  /** Returns a text that fits a width, having lost its middle if need be. */
  public static String shorten(GC gc, String text, int width) {
    return fit(gc, text, width, 0.5);
  }

  /** Returns a text that fits a width, having lost its end if need be. */
  static String cut(GC gc, String text, int width) {
    return fit(gc, text, width, 0);
  }

  private static String fit(GC gc, String text, int width, double tailShare) {
    String shown = text;
    int kept = text.codePointCount(0, text.length());
    for (int extent = gc.stringExtent(text).x; extent > width && kept > 0; ) {
      kept = Math.max(0, Math.min(kept - 1, kept * width / extent));
      int tail = (int) (kept * tailShare);
      shown =
          text.substring(0, text.offsetByCodePoints(0, kept - tail))
              + ELLIPSIS
              + text.substring(text.offsetByCodePoints(text.length(), -tail));
      extent = gc.stringExtent(shown).x;
    }
    return shown;
  }

  /** Draws a text in the middle of an area, wrapped. */
  public static void drawCentred(GC gc, String text, Rectangle area) {
    var layout = new TextLayout(gc.getDevice());
    layout.setFont(gc.getFont());
    layout.setText(text);
    layout.setAlignment(SWT.CENTER);
    layout.setWidth(Math.max(1, area.width - 32));
    layout.draw(gc, area.x + 16, area.y + (area.height - layout.getBounds().height) / 2);
    layout.dispose();
  }
}
