package org.akin.ui.internal.search;

import org.akin.reports.Figures;
import org.akin.ui.internal.session.Session;
import org.akin.ui.internal.widgets.Icon;
import org.akin.ui.internal.widgets.Notice;
import org.akin.ui.internal.widgets.ViewSite;

/** What the Shape Search view shows before there is a search: the next thing to do. */
final class Welcome {
  private Welcome() {}

  static void show(Notice notice, ViewSite site) {
    Session session = Session.get();
    switch (session.state()) {
      case Session.Opening _ -> notice.show(Icon.DROP, "Akin", "Opening the library…");
      case Session.Broken broken ->
          notice.show(
              null,
              "The library cannot be opened",
              broken.why(),
              offer(site, "Open another library…", "openLibrary"),
              offer(site, "Open the sample library", "openSamples"));
      case Session.Open open when open.status().parts() > 0 ->
          notice.show(
              Icon.DROP,
              "Drop a part here",
              "Akin looks for the same and similar shapes among the library's "
                  + Figures.count(open.status().parts(), "part")
                  + ".",
              offer(site, "Choose a file…", "searchFile"));
      case Session.Open _ when session.indexing().activity().isPresent() ->
          notice.show(Icon.DROP, "Indexing", "You can search as soon as the first parts are in.");
      case Session.Open _ ->
          notice.show(
              Icon.DROP,
              "Find parts by their shape",
              "Add a folder of STEP, IGES, STL or other 3D files. Akin reads them and never changes them.",
              offer(site, "Add a folder…", "addFolder"),
              offer(site, "Open the sample library", "openSamples"));
    }
  }

  private static Notice.Offer offer(ViewSite site, String label, String command) {
    return new Notice.Offer(label, () -> site.execute(command));
  }
}
