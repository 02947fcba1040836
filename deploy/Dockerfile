# Treadle with your agents. This file has not been built or run: the project's tests have no Docker engine.
FROM python:3.13-slim
COPY pyproject.toml README.md LICENSE /opt/treadle/
COPY src /opt/treadle/src
RUN pip install --no-cache-dir /opt/treadle && useradd --create-home treadle
# Put your own agents, and what they need, in place of the examples.
COPY examples /app
WORKDIR /app
USER treadle
ENTRYPOINT ["treadle"]
