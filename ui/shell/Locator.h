#pragma once

#include "site/Draft.h"

#include <QLineEdit>
#include <QPointer>

class QStandardItemModel;

namespace tenure::ui {

/// The field that reaches any tenant, Slurm cluster, namespace, queue, node or menu command by parts of its name.
class Locator : public QLineEdit
{
    Q_OBJECT

public:
    Locator(site::Site &site, const site::Draft &draft);

signals:
    void chosen(const tenure::Place &place);

protected:
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// It leads to a place, or else runs a command.
    struct Match {
        QString name;
        QString kind;
        QString iconName;
        Place place;
        QPointer<QAction> command;
    };

    void gatherCommands(const QList<QAction *> &entries, const QStringList &path);
    QList<Match> matchesFor(const QString &text) const;
    void search();
    void choose(int row);
    void leave();

    site::Site &m_site;
    const site::Draft &m_draft;
    QCompleter *m_completer;
    QStandardItemModel *m_model;
    QList<Match> m_matches;
    QList<Match> m_commands; ///< Those that were enabled when the field got the focus.
    QList<Match> m_queues;
    LatestWork<QList<Match>> m_readQueues;
    QPointer<QWidget> m_cameFrom;
};

} // namespace tenure::ui
