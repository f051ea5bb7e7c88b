package org.akin.io.brep.internal.iges;

import org.akin.api.AkinException;

/**
 * One directory entry.
 *
 * @param id the number of its first line, by which others point at it
 * @param matrix the entity that transforms it, or 0
 * @param dependent whether it exists only as a piece of another entity
 * @param use 0 for geometry; others are annotations, definitions and parameter curves
 */
record Entity(int id, int type, int form, int firstLine, int matrix, boolean dependent, int use) {
  AkinException unsupported(String wanted) {
    return new AkinException(this + " (type " + type + ") cannot be read as " + wanted);
  }

  @Override
  public String toString() {
    return "D" + id;
  }
}
