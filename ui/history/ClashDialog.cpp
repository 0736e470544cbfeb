#include "ClashDialog.h"

#include "base/Merge.h"
#include "base/Tr.h"
#include "base/Yaml.h"
#include "site/Secrets.h"
#include "ui/widgets/DiffView.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QPushButton>
#include <QScreen>

namespace tenure::ui {
namespace {

QString clashText(const QJsonValue &value)
{
    const QJsonValue safe = site::withoutSecrets(value);
    return safe.isString() || safe.isNull() ? safe.toString() : toYaml(safe);
}

} // namespace

ClashDialog::ClashDialog(site::Draft &draft, const Target &target, QWidget *parent) : QDialog(parent)
{
    const QList<Edit> edits = draft.edits();
    const Edit edit = edits.value(std::ranges::find(edits, target, &Edit::target) - edits.begin());
    const QJsonValue current = draft.snapshot().currentValue(target);
    const QString name = target.part.isEmpty() ? target.name : target.name + u'/' + target.part;
    setWindowTitle(Tr::tr("Settle the Clash in %1").arg(name));
    setAttribute(Qt::WA_DeleteOnClose);

    const auto side = [&](const QString &title, const QString &caption, const QJsonValue &winner,
                          const QJsonValue &other) {
        auto *view = new DiffView(title);
        view->showDiffs({{name, clashText(edit.before), clashText(winner)}});
        auto *choose = new QPushButton(caption);
        choose->setAutoDefault(false);
        connect(choose, &QPushButton::clicked, this,
                [this, &draft, target, current, merged = mergeFavouring(edit.before, winner, other)] {
                    // From what was shown, so that a still later change is merged, or clashes anew.
                    if (merged == current)
                        draft.discard(target);
                    else
                        draft.insert({target, current, merged});
                    accept();
                });
        return column({row({headingLabel(title), Stretch(), choose}, 1), separator(), Grow{view}}, 0, 0);
    };
    auto *later = new QPushButton(Tr::tr("Decide Later"));
    connect(later, &QPushButton::clicked, this, &QDialog::reject);
    Label *note = noteLabel(Tr::tr("Your choice prevails only where the two clash. The rest of both is kept."));
    setLayout(column(
        {Grow{row({Grow{side(Tr::tr("Your edit"), Tr::tr("Keep Mine"), edit.after, current)}, separator(Qt::Vertical),
                   Grow{side(Tr::tr("Their edit, now on the site"), Tr::tr("Take Theirs"), current, edit.after)}},
                  0, 0)},
         separator(), row({Grow{note}, later}, 1)},
        0, 0));
    resize(QSize(140 * gap(), 60 * gap()).boundedTo(parent->screen()->availableSize()));
}

std::optional<Target> firstClash(const Problems &problems)
{
    const auto clash = std::ranges::find(problems, QString("draft.clash"), &Problem::code);
    return clash == problems.end() ? std::nullopt : std::optional(clash->place.target);
}

} // namespace tenure::ui
