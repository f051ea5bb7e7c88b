package org.akin.ui.internal;

import java.util.List;
import org.akin.api.library.IndexRequest;
import org.akin.ui.internal.session.Session;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.FileFieldEditor;
import org.eclipse.jface.preference.IntegerFieldEditor;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** The preference page. */
public final class SettingsPage extends FieldEditorPreferencePage
    implements IWorkbenchPreferencePage {
  /** Creates the page. */
  public SettingsPage() {
    super(GRID);
  }

  @Override
  public void init(IWorkbench workbench) {
    setPreferenceStore(Settings.STORE);
    setDescription("With no library file named, Akin uses the same one as its command line.");
  }

  @Override
  protected void createFieldEditors() {
    Composite parent = getFieldEditorParent();
    addField(new FileFieldEditor(Settings.LIBRARY, "&Library file:", true, parent));
    addNumber(Settings.HITS, "Most &hits of a search:", 1, 100_000);
    addNumber(Settings.THUMBNAIL, "&Thumbnail size:", 80, 320);
    addField(new BooleanFieldEditor(Settings.WATCH, "&Watch the folders for changes", parent));
    addField(new BooleanFieldEditor(Settings.OPEN_GL, "Draw 3D views with &OpenGL", parent));
  }

  private void addNumber(String key, String label, int least, int most) {
    var field = new IntegerFieldEditor(key, label, getFieldEditorParent());
    field.setValidRange(least, most);
    addField(field);
  }

  @Override
  public boolean performOk() {
    String library = Settings.STORE.getString(Settings.LIBRARY);
    boolean watch = Settings.watch();
    boolean accepted = super.performOk();
    if (!library.equals(Settings.STORE.getString(Settings.LIBRARY))) {
      Settings.setLibrary(Settings.STORE.getString(Settings.LIBRARY));
      Session.get().openOwn();
    } else if (watch != Settings.watch()) {
      Session.get().indexing().index(IndexRequest.of(List.of()));
    }
    return accepted;
  }
}
