package org.akin.api.compare;

import org.akin.api.Transform;

/**
 * The place where a query fits best on a larger shape.
 *
 * @param queryShare the share of the query's surface that lies on the shape, from 0 to 1
 * @param containerShare the share of the shape's surface that the query covers, from 0 to 1
 * @param score from 0 to 1, for ranking: the query's share, less a little for a loose fit
 * @param transform the rotation and move that put the query there
 */
public record Containment(
    double queryShare, double containerShare, double score, Transform transform) {}
