package org.akin.api;

/** A box along the axes. */
public record Box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
  /** Returns the extent along x. */
  public double sizeX() {
    return maxX - minX;
  }

  /** Returns the extent along y. */
  public double sizeY() {
    return maxY - minY;
  }

  /** Returns the extent along z. */
  public double sizeZ() {
    return maxZ - minZ;
  }

  /** Returns the distance between opposite corners. */
  public double diagonal() {
    return Math.sqrt(sizeX() * sizeX() + sizeY() * sizeY() + sizeZ() * sizeZ());
  }

  /** Returns the move that takes the box's centre to the origin. */
  public Transform centring() {
    return Transform.translation(-(minX + maxX) / 2, -(minY + maxY) / 2, -(minZ + maxZ) / 2);
  }
}
