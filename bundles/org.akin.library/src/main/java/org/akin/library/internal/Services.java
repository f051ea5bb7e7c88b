package org.akin.library.internal;

import java.util.Optional;
import org.akin.api.compare.PartInPart;
import org.akin.api.compare.ShapeComparer;
import org.akin.api.io.ModelLoader;
import org.akin.api.library.IndexFarm;
import org.akin.library.internal.descriptor.Installed;

/** What a library needs of other bundles. */
record Services(
    ModelLoader loader,
    Installed installed,
    ShapeComparer comparer,
    Optional<PartInPart> partInPart,
    Optional<IndexFarm> farm) {}
