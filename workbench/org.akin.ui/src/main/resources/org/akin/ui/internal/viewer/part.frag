#ifdef GL_ES
precision highp float;
#endif
#if __VERSION__ >= 130
#define varying in
out vec4 pixel;
#else
#define pixel gl_FragColor
#endif

// Replaces the lit colour as far as its alpha says: for edges, and for the face of a section.
uniform vec4 ink;
// How much darker the stripes on the face of a section are.
uniform float hatching;

varying vec3 eyeNormal;
varying vec3 paint;
varying float beyondPlane;

void main() {
  if (beyondPlane > 0.0) {
    discard;
  }
  vec3 n = normalize(eyeNormal + vec3(0.0, 0.0, 1e-4));
  n = gl_FrontFacing ? n : -n;
  float key = max(0.0, dot(n, vec3(-0.42, 0.48, 0.77)));
  float fill = max(0.0, dot(n, vec3(0.6, -0.3, 0.74)));
  float glint = pow(max(0.0, dot(n, vec3(-0.22, 0.26, 0.94))), 32.0);
  vec3 lit = paint * (0.5 + 0.42 * key + 0.32 * fill) + 0.1 * glint;
  float stripe = step(mod(gl_FragCoord.x + gl_FragCoord.y, 7.0), 1.5);
  pixel = vec4(mix(lit, ink.rgb, ink.a) * (1.0 - hatching * stripe), 1.0);
}
