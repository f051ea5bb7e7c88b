"""The peer of CanonicalFormBenchmark: SciPy's Dijkstra and scikit-learn's SMACOF.

Reads big-endian arrays from the folder given. Prints the CPU seconds and the stress of the peer's
own pipeline, then the stress that its SMACOF reaches on Akin's distances, then that of Akin's form.
Both runs start from the vertices as they stand, as Akin does.
"""

import os
import sys
import time

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra
from scipy.spatial.distance import pdist, squareform
from sklearn.manifold import smacof


def read(name, kind, columns):
    return np.fromfile(os.path.join(sys.argv[1], name), kind).reshape(-1, columns)


def stress(points, distances):
    """Equation 1 of the CM-BOF paper, with equal weights."""
    wanted = squareform(distances, checks=False)
    return ((pdist(points) - wanted) ** 2).sum() / (wanted**2).sum()


def embed(distances):
    return smacof(distances, n_components=3, init=vertices, n_init=1)[0]


vertices = read("vertices", ">f4", 3).astype(float)
count = len(vertices)
edges = np.unique(np.sort(read("edges", ">i4", 2)), axis=0).astype(np.int32)

start = time.process_time()
lengths = np.linalg.norm(vertices[edges[:, 0]] - vertices[edges[:, 1]], axis=1)
own = dijkstra(csr_matrix((lengths, tuple(edges.T)), shape=(count, count)), directed=False)
form = embed(own)
seconds = time.process_time() - start

akin = read("distances", ">f4", count).astype(float)
print(seconds, stress(form, own), stress(embed(akin), akin), stress(read("form", ">f4", 3), akin))
