"""The usual Python way to do each benchmark job: peers.py JOB [FILE] prints its answer as JSON.

Each job imports only what it needs, so that timing the whole process is fair to it.
"""

import json
import sys
from collections import Counter
from typing import Any


def perceptron(path: str) -> Any:
    import numpy as np
    from sklearn import config_context
    from sklearn.linear_model import Perceptron

    table = np.loadtxt(path, delimiter=",", skiprows=1)
    points, labels = np.ascontiguousarray(table[:, :-1]), table[:, -1].astype(int)
    model = Perceptron(fit_intercept=False, shuffle=False)
    with config_context(assume_finite=True):
        while not (labels * (points @ model.partial_fit(points, labels, [-1, 1]).coef_[0]) > 0).all():
            pass
    return model.coef_[0].tolist()


def tree(path: str) -> Any:
    import numpy as np
    import pandas as pd
    from sklearn.tree import DecisionTreeClassifier

    table = pd.read_csv(path, dtype="category")
    *features, labels = (table[name].cat.codes.to_numpy() for name in table)
    codes = np.array(features, dtype=np.float32).T
    return 1 - DecisionTreeClassifier(criterion="entropy").fit(codes, labels).score(codes, labels)


def pagerank(path: str) -> Any:
    import numpy as np
    from scipy.sparse import coo_matrix

    sources, targets = np.loadtxt(path, dtype=np.int32).T
    pages = int(max(sources.max(), targets.max())) + 1
    links = coo_matrix((0.85 / np.bincount(sources)[sources], (targets, sources)), (pages, pages))
    ranks, change = np.full(pages, 1 / pages), 1.0
    while change > 1e-10:
        before, ranks = ranks, links @ ranks
        ranks += (1 - ranks.sum()) / pages
        change = np.abs(ranks - before).sum()
    return {str(page): ranks[page] for page in np.argsort(-ranks)[:10].tolist()}


def pca(path: str) -> Any:
    import numpy as np

    rows = np.loadtxt(path, delimiter=",")
    rows -= rows.mean(axis=0)
    return np.sqrt(np.linalg.eigvalsh(rows.T @ rows)[::-1][:10]).tolist()


def stationary(path: str) -> Any:
    import numpy as np

    chain = np.loadtxt(path, delimiter=",")
    system = chain.T - np.eye(len(chain))
    system[-1] = 1
    return np.linalg.solve(system, np.arange(len(chain)) == len(chain) - 1).tolist()


def count(path: str) -> Counter[bytes]:
    with open(path, "rb") as lines:
        return Counter(lines)


def heavy(path: str) -> Any:
    counts = count(path)
    least = 0.005 * counts.total()
    return [item.decode().strip() for item, times in counts.most_common(200) if times >= least]


def distinct(path: str) -> Any:
    with open(path, "rb") as lines:
        return len(set(lines))


def second_moment(path: str) -> Any:
    return sum(times * times for times in count(path).values())


def coin_tail() -> Any:
    import numpy as np

    return (np.random.default_rng(1).binomial(1000, 0.5, 1_000_000) >= 550).mean()


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
