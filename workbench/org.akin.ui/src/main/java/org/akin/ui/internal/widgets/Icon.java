package org.akin.ui.internal.widgets;

import java.util.Locale;
import org.akin.ui.internal.Ids;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.osgi.framework.FrameworkUtil;

/** The pictures in the bundle's {@code icons} folder that the code uses. */
public enum Icon {
  ASSEMBLY,
  COMPARE,
  COMPONENT,
  DEVIATION,
  DROP,
  EDGES,
  FAILED,
  FIT,
  FOLDER,
  LIBRARY,
  MASTER,
  OVERLAY,
  PART,
  SECTION,
  STOP,
  VIEWS;

  /** Returns the means to make the image at any zoom. */
  public ImageDescriptor descriptor() {
    String path = "icons/" + name().toLowerCase(Locale.ROOT) + ".svg";
    return ImageDescriptor.createFromURL(FrameworkUtil.getBundle(Icon.class).getEntry(path));
  }

  /** Returns the image, which is shared and must not be disposed. */
  public Image image() {
    ImageRegistry registry = JFaceResources.getImageRegistry();
    String key = Ids.BUNDLE + "." + name();
    if (registry.getDescriptor(key) == null) {
      registry.put(key, descriptor());
    }
    return registry.get(key);
  }
}
