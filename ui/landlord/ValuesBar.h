#pragma once

#include "ValuesFile.h"

#include <QWidget>

class QPushButton;

namespace tenure::ui {

class Label;

/// The strip above the pane: which file is open, the way to others, and the ways to deliver it.
class ValuesBar : public QWidget
{
    Q_OBJECT

public:
    /// `fileCommands` go into the file's menu, above the recent files; each of `deliveries` gets a button.
    ValuesBar(const QList<QAction *> &fileCommands, const QList<QAction *> &deliveries);

    void display(const QString &path, bool isEdited);

signals:
    void recentFileChosen(const QString &path);

private:
    QPushButton *m_name;
    Label *m_edited;
    Label *m_folder;
};

} // namespace tenure::ui
