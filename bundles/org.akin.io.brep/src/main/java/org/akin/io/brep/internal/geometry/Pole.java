package org.akin.io.brep.internal.geometry;

/**
 * A line of the parameter plane, where {@code axis} has {@code value}, that is one point in space.
 */
public record Pole(int axis, double value, Vec point) {}
