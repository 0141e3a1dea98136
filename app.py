"""TopicLab's dashboard: `streamlit run app.py`, or `topiclab`."""

from topiclab.ui.shell import run

run()
