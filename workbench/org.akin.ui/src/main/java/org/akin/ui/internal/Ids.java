package org.akin.ui.internal;

/** The names by which plugin.xml and the code refer to each other. */
public final class Ids {
  public static final String BUNDLE = "org.akin.ui";
  public static final String LIBRARY_VIEW = BUNDLE + ".library";
  public static final String SEARCH_VIEW = BUNDLE + ".search";
  public static final String DUPLICATES_VIEW = BUNDLE + ".duplicates";
  public static final String PREVIEW_VIEW = BUNDLE + ".preview";
  public static final String PART_EDITOR = BUNDLE + ".viewer";
  public static final String COMPARE_EDITOR = BUNDLE + ".compare";

  /** The key of the widget data that holds the picture which a viewport shows. */
  public static final String PICTURE = BUNDLE + ".picture";

  /** The key of the widget data that holds the name which a screen reader says. */
  public static final String NAME = BUNDLE + ".name";

  private static final String COMMANDS = BUNDLE + ".commands.";

  private Ids() {}

  /** Returns the id of one of this bundle's commands. */
  public static String command(String name) {
    return COMMANDS + name;
  }

  /** Returns the name in the id of one of this bundle's commands. */
  public static String commandName(String id) {
    return id.substring(COMMANDS.length());
  }
}
