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
    ProblemBanners();

    void setProblems(const Problems &problems);

signals:
    void fixChosen(const tenure::Fix &fix);
    /// For a fix that has only its label, because its edits are costly to work out.
    void fixRequested(const tenure::Problem &problem);

private:
    Problems m_problems;
};

} // namespace tenure::ui
