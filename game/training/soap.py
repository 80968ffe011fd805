"""The SOAP optimiser: Adam, run in the eigenbasis of each matrix's gradient covariance.

Vyas et al., 2024, "SOAP: Improving and Stabilizing Shampoo using Adam", arXiv:2409.11321.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM, MEMORY = 0.9, 0.99
STEPS_BETWEEN_BASES = 40


class Moments:
    def __init__(self, weights: Tensor) -> None:
        self.weights = weights.view(len(weights), -1)
        self.mean = torch.zeros_like(self.weights)
        self.square = torch.zeros_like(self.weights)
        self.covariances = [torch.zeros(size, size) for size in self.weights.shape]
        self.bases = [torch.eye(size) for size in self.weights.shape]

    def step(self, gradient: Tensor, rate: float, steps: int) -> None:
        if steps % 2:
            for covariance, side in zip(self.covariances, (gradient, gradient.T), strict=True):
                covariance.addmm_(side, side.T, beta=0.98, alpha=0.02)
        if steps % STEPS_BETWEEN_BASES == 9:
            self._rebase()
        left, right = self.bases
        turned = left.T @ gradient @ right
        self.mean.lerp_(turned, 1 - MOMENTUM)
        self.square.lerp_(turned.square(), 1 - MEMORY)
        direction = self.mean / (self.square / (1 - MEMORY**steps)).sqrt_().add_(1e-8)
        self.weights.addmm_(left @ direction, right.T, beta=1 - 0.01 * rate, alpha=-rate)

    def _rebase(self) -> None:
        bases = [torch.linalg.eigh(each.double())[1].float() for each in self.covariances]
        left, right = (new.T @ old for new, old in zip(bases, self.bases, strict=True))
        self.mean = left @ self.mean @ right.T
        self.square = left.square() @ self.square @ right.square().T
        self.bases = bases


class Soap:
    def __init__(self, parameters: Iterable[Tensor]) -> None:
        self.parameters = list(parameters)
        self.moments = [Moments(each.data) for each in self.parameters]
        self.steps = 0

    def minimise(self, loss: Tensor, rate: float) -> None:
        gradients = torch.autograd.grad(loss, self.parameters, materialize_grads=True)
        self.steps += 1
        rate *= min(self.steps / 50, 1)
        for moments, gradient in zip(self.moments, gradients, strict=True):
            moments.step(gradient.reshape(moments.weights.shape), rate, self.steps)
