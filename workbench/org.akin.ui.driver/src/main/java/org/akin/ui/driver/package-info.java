/**
 * Works the running workbench as a user does, for its tests and its benchmark. It is not shipped.
 */
@NullMarked
package org.akin.ui.driver;

import org.jspecify.annotations.NullMarked;
