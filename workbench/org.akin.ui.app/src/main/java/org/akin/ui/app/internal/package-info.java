/** The stand-alone workbench: its window, menus, arguments and plug-in folders. */
@NullMarked
package org.akin.ui.app.internal;

import org.jspecify.annotations.NullMarked;
