"""What a sample layer holds, and labels on their way out and back."""
