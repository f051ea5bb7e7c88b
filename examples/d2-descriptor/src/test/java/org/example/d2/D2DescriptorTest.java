package org.example.d2;

import java.util.stream.Stream;
import org.akin.api.contract.DescriptorContract;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class D2DescriptorTest extends DescriptorContract<float[]> {
  D2DescriptorTest() {
    super(new D2Descriptor());
  }

  @TestFactory
  Stream<DynamicTest> keepsTheContract() {
    return DynamicTest.stream(rules(), Rule::name, Rule::verify);
  }
}
