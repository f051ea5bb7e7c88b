package org.akin.ui.internal.widgets;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** What a view shows in place of results: a heading, a few words and what can be done next. */
public final class Notice extends Composite {
  private static final int TEXT_WIDTH = 420;
  private static final int HEIGHT_FOR_PICTURE = 280;

  private final Label picture;
  private final Label heading;
  private final Label text;
  private final Composite buttons;
  private List<String> labels = List.of();

  /** A button of a notice. */
  public record Offer(String label, Runnable action) {}

  /** Creates an empty notice. */
  public Notice(Composite parent) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(16, 8).applyTo(this);
    var centre = new Composite(this, SWT.NONE);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, true).applyTo(centre);
    GridLayoutFactory.fillDefaults().spacing(0, 12).applyTo(centre);
    GridDataFactory centred =
        GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.TOP).grab(true, false);
    picture = new Label(centre, SWT.NONE);
    heading = new Label(centre, SWT.NONE);
    heading.setFont(JFaceResources.getHeaderFont());
    text = new Label(centre, SWT.WRAP | SWT.CENTER);
    buttons = new Composite(centre, SWT.NONE);
    RowLayoutFactory.fillDefaults().spacing(8).applyTo(buttons);
    Stream.of(picture, heading, buttons).forEach(centred::applyTo);
    centred.hint(TEXT_WIDTH, SWT.DEFAULT).applyTo(text);
    addListener(SWT.Resize, _ -> fitPicture());
  }

  /** In a low view the picture would push the buttons out of sight. */
  private void fitPicture() {
    Widgets.reveal(picture, picture.getImage() != null && getSize().y >= HEIGHT_FOR_PICTURE);
  }

  /** Shows a notice at the front of its stack. Offers with the same labels do the same. */
  public void show(@Nullable Icon icon, String title, String words, Offer... offers) {
    picture.setImage(icon == null ? null : icon.image());
    fitPicture();
    Widgets.setText(heading, title);
    Widgets.setText(text, words);
    List<String> offered = Stream.of(offers).map(Offer::label).toList();
    if (!offered.equals(labels)) {
      labels = offered;
      Stream.of(buttons.getChildren()).forEach(Control::dispose);
      for (Offer offer : offers) {
        Widgets.button(buttons, SWT.PUSH, offer.label(), offer.action()).requestLayout();
      }
    }
    Widgets.raise(this);
  }
}
