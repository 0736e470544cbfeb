#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace tenure::site {
struct Connection;
}

namespace tenure::ui {

class Banner;

/// The site's name and colour, and where to look for namespaces. Each edit is saved at once.
class GeneralPage : public QWidget
{
    Q_OBJECT

public:
    explicit GeneralPage(const site::Connection &connection);

signals:
    void saved();

private:
    void save();

    QString m_key;
    QLineEdit *m_name;
    QComboBox *m_colour;
    QLineEdit *m_namespaces;
    Banner *m_banner;
};

} // namespace tenure::ui
