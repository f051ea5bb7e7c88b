package org.akin.api.library;

import java.util.OptionalDouble;

/**
 * One fact about a part, such as its material or price.
 *
 * @param text the value as the user wrote it
 * @param number the value as a number, if it is one
 */
public record Attribute(String name, String text, OptionalDouble number) {}
