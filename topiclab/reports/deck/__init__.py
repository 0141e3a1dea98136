"""The outline as a PowerPoint file, with native charts in real placeholders."""
