package org.akin.api.library;

/**
 * How large a part is, whatever its pose: the sides of a tight box round it, longest first, in mm.
 *
 * @param area in mm²
 * @param volume in mm³; it means something only for a closed part
 */
public record Size(double length, double width, double height, double area, double volume) {}
