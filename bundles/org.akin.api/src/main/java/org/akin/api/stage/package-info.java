/** The stages that descriptors are composed from, each a service. */
@NullMarked
package org.akin.api.stage;

import org.jspecify.annotations.NullMarked;
