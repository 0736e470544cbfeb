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

private:
    Problems m_problems;
};

} // namespace tenure::ui
