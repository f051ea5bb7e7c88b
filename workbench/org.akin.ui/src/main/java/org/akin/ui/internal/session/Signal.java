package org.akin.ui.internal.session;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.swt.widgets.Widget;

/** Tells widgets, on the UI thread, that something has changed. */
public final class Signal {
  private final Map<Runnable, Widget> listeners = new ConcurrentHashMap<>();

  /** Calls the listener after each change, while the owner lives. */
  public void connect(Widget owner, Runnable listener) {
    listeners.put(listener, owner);
    owner.addDisposeListener(_ -> listeners.remove(listener));
  }

  void send() {
    listeners.forEach((listener, owner) -> UiThread.later(owner, listener));
  }
}
