package org.akin.ui.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.akin.ui.internal.session.UiThread;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.preferences.ScopedPreferenceStore;

/** The preferences. */
public final class Settings {
  static final String LIBRARY = "library";
  static final String WATCH = "watch";
  static final String HITS = "hits";
  static final String THUMBNAIL = "thumbnail";
  static final String OPEN_GL = "openGl";

  static final ScopedPreferenceStore STORE =
      new ScopedPreferenceStore(InstanceScope.INSTANCE, Ids.BUNDLE);

  private static final String SAMPLES = "samples";

  /** The system property that names a library for one run, as {@code --library} does. */
  private static final String LIBRARY_PROPERTY = "akin.library";

  static {
    STORE.setDefault(WATCH, true);
    STORE.setDefault(HITS, 48);
    STORE.setDefault(THUMBNAIL, 128);
    STORE.setDefault(OPEN_GL, true);
  }

  private Settings() {}

  /** Returns the library that the user named, for this run or else for all. */
  public static Optional<Path> library() {
    return Optional.of(System.getProperty(LIBRARY_PROPERTY, STORE.getString(LIBRARY)))
        .filter(name -> !name.isBlank())
        .map(Path::of);
  }

  /** Names the library for this run and later ones; a blank name means the default. */
  public static void setLibrary(String file) {
    System.clearProperty(LIBRARY_PROPERTY);
    STORE.setValue(LIBRARY, file);
  }

  /** Returns whether the last run ended in the sample library, and this one named no other. */
  public static boolean startWithSamples() {
    return STORE.getBoolean(SAMPLES) && System.getProperty(LIBRARY_PROPERTY) == null;
  }

  /** Notes whether the sample library is open. */
  public static void setSamplesOpen(boolean open) {
    STORE.setValue(SAMPLES, open);
  }

  /** Returns whether the library's folders are watched for changes. */
  public static boolean watch() {
    return STORE.getBoolean(WATCH);
  }

  /** Returns the most hits of a search. */
  public static int hits() {
    return STORE.getInt(HITS);
  }

  /** Returns the side of a thumbnail, in points. */
  public static int thumbnail() {
    return STORE.getInt(THUMBNAIL);
  }

  /** Returns whether the viewer may use OpenGL. */
  public static boolean useOpenGl() {
    return STORE.getBoolean(OPEN_GL);
  }

  /** Calls the listener on the UI thread whenever a preference changes, while the owner lives. */
  public static void onChange(Widget owner, Runnable listener) {
    IPropertyChangeListener forward = _ -> UiThread.later(owner, listener);
    STORE.addPropertyChangeListener(forward);
    owner.addDisposeListener(_ -> STORE.removePropertyChangeListener(forward));
  }
}
