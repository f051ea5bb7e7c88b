/** Results as text, CSV, JSON, HTML and pictures, for the command line and the workbench alike. */
@NullMarked
package org.akin.reports;

import org.jspecify.annotations.NullMarked;
