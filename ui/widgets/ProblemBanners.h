#pragma once

#include "Theme.h"
#include "base/Problem.h"

#include <QWidget>

namespace tenure::ui {

Tone toneOf(const Problem &problem);

/// A few problems where they arise, each with its fix. Hidden while there are none.
class ProblemBanners : public QWidget
{
    Q_OBJECT

public:
    /// Says why the user may not make a fix, or nothing.
    using Guard = std::function<QString(const Fix &)>;

    ProblemBanners();

    /// A fix that `guard` objects to is disabled, and its tooltip says why.
    void setProblems(const Problems &problems, const Guard &guard = {});

signals:
    void fixChosen(const tenure::Fix &fix);
    /// For a fix that has only its label, because its edits are costly to work out.
    void fixRequested(const tenure::Problem &problem);

private:
    Problems m_problems;
    QStringList m_obstacles; ///< For each problem that is shown.
};

} // namespace tenure::ui
