#include "ProblemBanners.h"

#include "Banner.h"
#include "Layouts.h"
#include "base/Assign.h"
#include "base/Tr.h"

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

void ProblemBanners::setProblems(const Problems &problems)
{
    if (!assignIfDifferent(m_problems, problems))
        return;
    constexpr int mostShown = 4;
    Problems ordered = problems;
    std::ranges::stable_sort(ordered, {}, &Problem::severity);
    clearLayout(layout());
    for (const Problem &problem : ordered.mid(0, mostShown)) {
        auto *banner = new Banner;
        layout()->addWidget(banner);
        const bool namesLine = problem.place.line > 0 && !problem.place.file.isEmpty();
        banner->showMessage(toneOf(problem), namesLine ? problem.location() + ": " + problem.message : problem.message);
        if (!problem.fix.edits.isEmpty())
            banner->addButton(problem.fix.label, [this, fix = problem.fix] { emit fixChosen(fix); });
        else if (!problem.fix.label.isEmpty())
            banner->addButton(problem.fix.label, [this, problem] { emit fixRequested(problem); });
    }
    if (const int more = int(problems.size()) - mostShown; more > 0)
        layout()->addWidget(noteLabel(Tr::tr("%n more problem(s) not shown.", nullptr, more)));
    setVisible(!problems.isEmpty());
}

} // namespace tenure::ui
