#include "NoMatch.h"

#include "EmptyState.h"
#include "base/Tr.h"

#include <QAbstractItemView>
#include <QLineEdit>

namespace tenure::ui {

QWidget *withNoMatchMessage(QAbstractItemView *view, QLineEdit *filter, const QString &title)
{
    auto *state = new EmptyState(view);
    const QAbstractItemModel *model = view->model();
    const auto update = [state, model, filter, title] {
        if (model->rowCount() > 0 || filter->text().isEmpty()) {
            state->showContent();
            return;
        }
        state->showMessage(title);
        state->offer(Tr::tr("Clear Filter"), [filter] { filter->clear(); });
    };
    QObject::connect(filter, &QLineEdit::textChanged, state, update);
    QObject::connect(model, &QAbstractItemModel::rowsInserted, state, update);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, state, update);
    QObject::connect(model, &QAbstractItemModel::modelReset, state, update);
    return state;
}

} // namespace tenure::ui
