#include "ProblemBanners.h"

#include "Banner.h"
#include "Layouts.h"
#include "base/Assign.h"
#include "base/Tr.h"

#include <QPushButton>

namespace tenure::ui {

Tone toneOf(const Problem &problem)
{
    return problem.isError() ? Tone::Bad : Tone::Warning;
}

ProblemBanners::ProblemBanners()
{
    setLayout(column({}, 0, 0.5));
    hide();
}

void ProblemBanners::setProblems(const Problems &problems, const Guard &guard)
{
    constexpr int mostShown = 4;
    Problems shown = problems;
    std::ranges::stable_sort(shown, {}, &Problem::severity);
    shown = shown.mid(0, mostShown);
    QStringList obstacles;
    for (const Problem &problem : std::as_const(shown))
        obstacles.append(guard ? guard(problem.fix) : QString());
    const bool hasOtherObstacles = assignIfDifferent(m_obstacles, obstacles);
    if (!assignIfDifferent(m_problems, problems) && !hasOtherObstacles)
        return;

    clearLayout(layout());
    for (const Problem &problem : std::as_const(shown)) {
        auto *banner = new Banner;
        layout()->addWidget(banner);
        const bool namesLine = problem.place.line > 0 && !problem.place.file.isEmpty();
        banner->showMessage(toneOf(problem), namesLine ? problem.location() + ": " + problem.message : problem.message);
        const QString obstacle = obstacles.takeFirst();
        if (problem.fix.label.isEmpty())
            continue;
        QPushButton *button = banner->addButton(problem.fix.label, [this, problem] {
            if (problem.fix.edits.isEmpty())
                emit fixRequested(problem);
            else
                emit fixChosen(problem.fix);
        });
        button->setEnabled(obstacle.isEmpty());
        button->setToolTip(plainTip(obstacle));
        button->setAccessibleDescription(obstacle);
    }
    if (const int more = int(problems.size()) - mostShown; more > 0)
        layout()->addWidget(noteLabel(Tr::tr("%n more problem(s) not shown.", nullptr, more)));
    setVisible(!problems.isEmpty());
}

} // namespace tenure::ui
