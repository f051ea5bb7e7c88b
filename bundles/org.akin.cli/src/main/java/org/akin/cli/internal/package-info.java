/**
 * The command line. Each command turns its options into a call of the API and prints the result.
 */
@NullMarked
package org.akin.cli.internal;

import org.jspecify.annotations.NullMarked;
