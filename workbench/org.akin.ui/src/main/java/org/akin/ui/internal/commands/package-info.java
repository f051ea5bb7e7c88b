/** The handlers of the commands in plugin.xml. */
@NullMarked
package org.akin.ui.internal.commands;

import org.jspecify.annotations.NullMarked;
