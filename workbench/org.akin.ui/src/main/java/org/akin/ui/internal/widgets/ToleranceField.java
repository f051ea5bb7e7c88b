package org.akin.ui.internal.widgets;

import java.math.BigDecimal;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.akin.api.AkinException;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The field for a tolerance in mm. Left empty, the tolerance follows the meshes. */
public final class ToleranceField {
  private final Text text;

  /** Adds a label and the field to a grid. */
  public ToleranceField(Composite parent, Runnable entered) {
    new Label(parent, SWT.NONE).setText("Tolerance (mm):");
    text = new Text(parent, SWT.BORDER);
    text.setMessage("automatic");
    text.setToolTipText("The deviation allowed everywhere. Press Enter to apply it.");
    text.addListener(SWT.DefaultSelection, _ -> entered.run());
    Widgets.name(text, "Tolerance");
    GridDataFactory.swtDefaults().hint(76, SWT.DEFAULT).applyTo(text);
  }

  /** Returns the means to read, on any thread, what is typed now. It fails if that is no length. */
  public Supplier<OptionalDouble> value() {
    String typed = text.getText().strip();
    return () -> {
      try {
        return typed.isEmpty()
            ? OptionalDouble.empty()
            : OptionalDouble.of(
                new BigDecimal(typed.replace(',', '.').replace("mm", "").strip()).doubleValue());
      } catch (NumberFormatException e) {
        throw new AkinException("the tolerance must be a length in mm, such as 0.05", e);
      }
    };
  }
}
