package org.akin.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.akin.api.Box;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.junit.jupiter.api.Test;

class MassPropertiesTest {
  @Test
  void aSphereHasItsKnownIntegrals() {
    var sphere = MassProperties.of(Primitives.sphere(2, 200));
    assertEquals(16 * Math.PI, sphere.area(), 0.02);
    assertEquals(32 * Math.PI / 3, sphere.signedVolume(), 0.02);
    assertEquals(4.0 / 3, sphere.covariance().m00(), 0.001);
  }

  @Property(tries = 50, seed = "1")
  void areaAndVolumeSurviveAnyPoseAndReflection(@ForAll long seed) {
    Transform pose =
        Transforms.randomRotation(new Random(seed))
            .then(Transform.scaling(-1, 1, 1))
            .then(Transform.translation(500, -20, 3));
    var box = MassProperties.of(Primitives.box(10, 20, 30).transformed(pose));
    assertEquals(2200, box.area(), 0.05);
    assertEquals(6000, box.signedVolume(), 0.1);
    assertEquals(pose.x(5, 10, 15), box.centroid().x(), 1e-3);
  }

  @Property(tries = 50, seed = "2")
  void principalAxesLayTheLongestSideAlongX(@ForAll long seed) {
    Mesh turned =
        Primitives.box(10, 30, 20).transformed(Transforms.randomRotation(new Random(seed)));
    var axes = PrincipalAxes.of(MassProperties.of(turned).covariance());
    Box box = turned.transformed(Transforms.of(axes.rotation())).box();
    assertEquals(30, box.sizeX(), 1e-3);
    assertEquals(20, box.sizeY(), 1e-3);
    assertEquals(10, box.sizeZ(), 1e-3);
    assertEquals(1, axes.rotation().determinant(), 1e-9);
  }
}
