#if __VERSION__ >= 130
#define attribute in
#define varying out
#endif

uniform mat4 toScreen;
uniform mat3 toEye;
uniform vec4 plane;

attribute vec3 position;
attribute vec4 normal;
attribute vec4 colour;

varying vec3 eyeNormal;
varying vec3 paint;
varying float beyondPlane;

void main() {
  gl_Position = toScreen * vec4(position, 1.0);
  eyeNormal = toEye * normal.xyz;
  paint = colour.rgb;
  beyondPlane = dot(plane, vec4(position, 1.0));
}
