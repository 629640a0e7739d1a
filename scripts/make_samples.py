"""Write the page's two samples: out-of-fold predictions of real models, on public data that scikit-learn ships.

Both data sets come from the UCI Machine Learning Repository:
- Breast Cancer Wisconsin (Diagnostic), by W. H. Wolberg, W. N. Street and O. L. Mangasarian.
- Optical Recognition of Handwritten Digits, by E. Alpaydin and C. Kaynak.
"""

from pathlib import Path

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


if __name__ == "__main__":
    tumours().to_csv(SAMPLES / "tumours.csv", index=False, float_format="%.6g")
    digits().to_csv(SAMPLES / "digits.csv", index=False, float_format="%.3f")
