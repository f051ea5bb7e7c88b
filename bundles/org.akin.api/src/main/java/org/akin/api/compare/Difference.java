package org.akin.api.compare;

import org.akin.api.Box;

/**
 * One place where two aligned shapes differ by more than the tolerance.
 *
 * @param place the box around it, in the second shape's coordinates
 * @param deviation the largest distance between the surfaces there, in mm
 * @param firstArea the area of the first shape there that the second lacks, in mm²
 * @param secondArea the area of the second shape there that the first lacks, in mm²
 */
public record Difference(Box place, double deviation, double firstArea, double secondArea) {}
