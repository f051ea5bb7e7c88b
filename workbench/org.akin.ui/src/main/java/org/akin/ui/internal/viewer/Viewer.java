package org.akin.ui.internal.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.akin.api.Box;
import org.akin.ui.internal.Settings;
import org.akin.ui.internal.session.Wording;
import org.akin.ui.internal.widgets.Icon;
import org.akin.ui.internal.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** One or two viewports with one camera, under the tools that work on them. */
final class Viewer extends Composite {
  private static final int SLIDER_STEPS = 500;
  private static final double LARGEST_ZOOM = 1e4;
  private static final List<StandardView> VIEWS = List.of(StandardView.values());

  private final List<Viewport> viewports = new ArrayList<>();
  private final Composite stage;
  private final Composite extras;
  private final ToolItem edges;
  private final ToolItem section;
  private final Composite sectionBar;
  private final Combo axis;
  private final Scale slider;
  private final Label offset;
  private Box box = Body.boxOf(List.of());
  private Viewpoint viewpoint = Viewpoint.of(box);

  Viewer(Composite parent) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(this);
    extras = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(extras);
    GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(extras);
    var tools = new ToolBar(this, SWT.FLAT);
    Widgets.tool(tools, SWT.PUSH, Icon.FIT, "Fit (F)", this::fit);
    addViewMenu(tools);
    edges = Widgets.tool(tools, SWT.CHECK, Icon.EDGES, "Feature Edges (E)", this::refresh);
    edges.setSelection(true);
    section = Widgets.tool(tools, SWT.CHECK, Icon.SECTION, "Section Plane (S)", this::refresh);

    stage = new Composite(this, SWT.NONE);
    var sideBySide = new FillLayout();
    sideBySide.spacing = 2;
    stage.setLayout(sideBySide);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(stage);

    sectionBar = Widgets.row(this, 3);
    GridDataFactory.fillDefaults().span(2, 1).exclude(true).applyTo(sectionBar);
    axis = Widgets.choice(sectionBar, "Section axis", this::refresh, "X", "Y", "Z");
    axis.select(1);
    slider = new Scale(sectionBar, SWT.HORIZONTAL);
    slider.setMaximum(SLIDER_STEPS);
    slider.setSelection(SLIDER_STEPS / 2);
    slider.addListener(SWT.Selection, _ -> refresh());
    Widgets.name(slider, "Section position");
    GridDataFactory.swtDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(slider);
    offset = new Label(sectionBar, SWT.RIGHT);
    GridDataFactory.swtDefaults().hint(90, SWT.DEFAULT).applyTo(offset);
    Settings.onChange(this, this::refresh);
  }

  private void addViewMenu(ToolBar tools) {
    var menu = new Menu(tools);
    for (StandardView view : VIEWS) {
      var item = new MenuItem(menu, SWT.PUSH);
      item.setText(view.label + "\t" + (VIEWS.indexOf(view) + 1));
      item.addListener(SWT.Selection, _ -> move(camera -> camera.from(view)));
    }
    Widgets.tool(
        tools, SWT.PUSH, Icon.VIEWS, "Standard Views (1 to 7)", () -> menu.setVisible(true));
  }

  /** Returns the free place beside the tools. */
  Composite extras() {
    return extras;
  }

  /** Shows panels side by side. The camera stays if they fill the same box as the last did. */
  void show(List<Panel> panels) {
    Box filled = Body.boxOf(panels.stream().flatMap(panel -> panel.bodies().stream()).toList());
    if (!filled.equals(box)) {
      box = filled;
      viewpoint = viewpoint.fitted(box);
    }
    arrange(panels, "");
  }

  /** Shows a sentence in place of any part. */
  void say(String message) {
    arrange(List.of(new Panel(List.of(), List.of(), null)), message);
  }

  private void arrange(List<Panel> panels, String message) {
    while (viewports.size() > panels.size()) {
      viewports.removeLast().dispose();
    }
    while (viewports.size() < panels.size()) {
      viewports.add(new Viewport(stage, this));
    }
    stage.layout();
    for (int i = 0; i < panels.size(); i++) {
      viewports.get(i).show(panels.get(i), message);
    }
  }

  Look look() {
    double share = slider.getSelection() / (double) SLIDER_STEPS;
    Section plane = Section.through(box, axis.getSelectionIndex(), share);
    return new Look(viewpoint, edges.getSelection(), section.getSelection() ? plane : null);
  }

  void move(UnaryOperator<Viewpoint> change) {
    Viewpoint moved = change.apply(viewpoint);
    double zoom = box.diagonal() / moved.radius();
    if (zoom < LARGEST_ZOOM && zoom > 1 / LARGEST_ZOOM) {
      viewpoint = moved;
      viewports.forEach(Viewport::refresh);
    }
  }

  void fit() {
    move(camera -> camera.fitted(box));
  }

  void shortcut(char key) {
    ToolItem toggle = key == 'e' ? edges : key == 's' ? section : null;
    if (toggle != null && toggle.isEnabled()) {
      toggle.setSelection(!toggle.getSelection());
      refresh();
    } else if (key == 'f') {
      fit();
    } else if (key >= '1' && key - '1' < VIEWS.size()) {
      move(camera -> camera.from(VIEWS.get(key - '1')));
    }
  }

  /** Offers only the tools that the renderer of the last picture has. */
  void drawn() {
    boolean full = Studio.INSTANCE.usesOpenGl();
    if (section.getEnabled() != full) {
      edges.setEnabled(full);
      section.setEnabled(full);
      section.setSelection(false);
      Widgets.reveal(sectionBar, false);
    }
  }

  private void refresh() {
    Section plane = look().section();
    Widgets.reveal(sectionBar, plane != null);
    offset.setText(plane == null ? "" : Wording.millimetres(plane.offset()));
    viewports.forEach(Viewport::refresh);
  }

  @Override
  public boolean setFocus() {
    return stage.setFocus();
  }
}
