"""Write the page's samples. The payments are simulated.

The other two are out-of-fold predictions of real models, on data from the UCI Machine Learning Repository that
scikit-learn ships:
- Breast Cancer Wisconsin (Diagnostic), by W. H. Wolberg, W. N. Street and O. L. Mangasarian.
- Optical Recognition of Handwritten Digits, by E. Alpaydin and C. Kaynak.
"""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.datasets import load_breast_cancer, load_digits
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

SAMPLES = Path(__file__).parents[1] / "src" / "signal_noise" / "samples"
FOLDS = StratifiedKFold(5, shuffle=True, random_state=0)


def tumours():
    data = load_breast_cancer(as_frame=True)
    # With all thirty measurements both models are nearly perfect, which leaves no trade-off to look at.
    features = data.data[["mean radius", "mean texture", "mean smoothness", "mean symmetry"]]
    truth = data.target_names[data.target]
    models = {"score_logistic": make_pipeline(StandardScaler(), LogisticRegression()), "score_bayes": GaussianNB()}
    scores = {
        name: cross_val_predict(model, features, truth == "malignant", cv=FOLDS, method="predict_proba")[:, 1]
        for name, model in models.items()
    }
    return pd.DataFrame({"diagnosis": truth, **scores})


def digits():
    features, truth = load_digits(return_X_y=True)
    model = RandomForestClassifier(max_depth=3, random_state=0)
    chances = cross_val_predict(model, features, truth, cv=FOLDS, method="predict_proba")
    return pd.DataFrame({"actual": truth, **{f"prob_{digit}": column for digit, column in enumerate(chances.T)}})


def payments(size=3000):
    """Two models see each fraud through noise. Fraud by phone leaves little trace, and that is the one weak spot."""
    rng, share = np.random.default_rng(1), 0.1
    is_fraud = rng.random(size) < share
    channel = rng.choice(["web", "app", "shop", "phone", "kiosk"], size, p=[0.35, 0.28, 0.2, 0.14, 0.03])
    trace = is_fraud * np.where(channel == "phone", 0.45, 1)
    shared_noise = rng.normal(size=size)

    def score(separation):
        evidence = separation * trace + 0.8 * shared_noise + 0.6 * rng.normal(size=size)
        log_odds = np.log(share / (1 - share)) + separation * (evidence - separation / 2)
        return (1 / (1 + np.exp(-log_odds))).clip(0.0001, 0.9999).round(4)

    rows = pd.DataFrame(
        {
            "actual": np.where(is_fraud, "fraud", "genuine"),
            "score_new": score(2.8),
            "score_old": score(2.1),
            "channel": channel,
            "region": rng.choice(["North", "South", "East", "West"], size),
            "amount": rng.lognormal(3.7, 1, size).round(2),
        }
    )
    # The page shows the first rows, so those hold one of each outcome.
    is_first_of_kind = rows.groupby(["actual", rows.score_new >= 0.5]).cumcount() == 0
    rows = pd.concat([rows[is_first_of_kind], rows[~is_first_of_kind]])
    rows.insert(0, "id", [f"P{number:04}" for number in range(1, size + 1)])
    return rows


if __name__ == "__main__":
    tumours().to_csv(SAMPLES / "tumours.csv", index=False, float_format="%.6g")
    digits().to_csv(SAMPLES / "digits.csv", index=False, float_format="%.3f")
    payments().to_csv(SAMPLES / "payments.csv", index=False)
