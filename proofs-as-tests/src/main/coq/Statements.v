(* What is proved, for a reader who opens no proof. Each Theorem restates a result in full, under the claims that
   it backs. Each "_means" spells out a definition, and stops compiling if the definition changes its meaning.
   The named bounds are in Formulas.v and the kernel's step in ScalarStep.v, which hold only definitions. *)
From Tailbound Require Import InfiniteVariance LogFree ClippedSums LowerExponents UniformBoundary Refutations
  TwoNorms Products ScalarRounding CoinBetting AcceleratedNoise.
From Tailbound Require MachineFloats.

Local Ltac from theorem := first [exact theorem | intros; eapply theorem; eauto].
Local Ltac unfolds := cbv zeta; repeat apply conj; reflexivity.
Local Ltac fields := split; [intros []; repeat (split; [assumption|]); assumption|intros All; split; apply All].

(** * Sums and spaces *)

Remark sums_means f n (V : Normed) (v : nat -> V) :
  sum f 0 = 0 /\ sum f (S n) = sum f n + f (S n) /\ vsum v 0 = origin /\ vsum v (S n) = vsum v n ⊕ v (S n).
Proof. unfolds. Qed.

Remark pw_means x p : pw x p = if Rlt_dec 0 x then Rpower x p else 0.
Proof. unfolds. Qed.

(* A real normed space of any dimension. Its operations are written ⊕, ⊙ and ‖.‖. *)
Definition normed_means (V : Type) o plus times size :
  (forall x y, plus x y = plus y x) -> (forall x y z, plus x (plus y z) = plus (plus x y) z) -> (forall x, plus x o = x) ->
  (forall x, times 0 x = o) -> (forall x, times 1 x = x) -> (forall a b x, times a (times b x) = times (a * b) x) ->
  (forall a x y, times a (plus x y) = plus (times a x) (times a y)) -> (forall a b x, times (a + b) x = plus (times a x) (times b x)) ->
  (forall x y, size (plus x y) <= size x + size y) -> (forall a x, size (times a x) = Rabs a * size x) ->
  (forall x : V, size x = 0 -> x = o) -> Normed := Build_Normed V o plus times size.

Section Spaces.
Variables (V : Normed) (D : V -> R).

Remark minus_means (x y : V) : x ⊖ y = x ⊕ -1 ⊙ y.
Proof. unfolds. Qed.
Remark linear_means : Spaces.linear D = ((forall x y, D (x ⊕ y) = D x + D y) /\ forall a x, D (a ⊙ x) = a * D x).
Proof. unfolds. Qed.
Remark functional_means : functional D = (Spaces.linear D /\ forall x, Rabs (D x) <= ‖x‖).
Proof. unfolds. Qed.
Remark norming_means : norming V = forall x : V, exists D, functional D /\ D x = ‖x‖.
Proof. unfolds. Qed.
Remark clip_means tau (v : V) : clip tau v = if Rle_dec (‖v‖) tau then v else tau / ‖v‖ ⊙ v.
Proof. unfolds. Qed.

(* The paper's (7). N x is the gradient of the norm at x. *)
Remark smooth_with_means (N : V -> V -> R) r C : smooth_with N r C <->
  1 <= C /\ (forall x, Spaces.linear (N x)) /\ (forall x y, Rabs (N x y) <= ‖y‖) /\ (forall x, N x x = ‖x‖) /\
  forall x y, pw (‖x ⊕ y‖) r <= pw (‖x‖) r + r * pw (‖x‖) (r - 1) * N x y + C * pw (‖y‖) r.
Proof. fields. Qed.
Remark smooth_means r C : smooth V r C = exists N : V -> V -> R, smooth_with N r C.
Proof. unfolds. Qed.

(* Iterates are primal and gradients dual. The pairing is written ⟨v, x⟩, and d is [direction]. *)
Definition dual_pair_means (X : Normed) (pair : V -> X -> R) (d : V -> X) :
  (forall x, Spaces.linear (fun v => pair v x)) -> (forall v, Spaces.linear (pair v)) -> (forall v x, pair v x <= ‖v‖ * ‖x‖) ->
  (forall v, ‖d v‖ <= 1) -> (forall v, pair v (d v) = ‖v‖) -> DualPair := Build_DualPair X V pair d.

(* The inner product is written x · y. *)
Definition hilbert_means (dot : V -> V -> R) :
  (forall x y, dot x y = dot y x) -> (forall x, Spaces.linear (dot x)) -> (forall x, ‖x‖ ^ 2 = dot x x) -> Hilbert := Build_Hilbert V dot.
End Spaces.

Remark conjugate_means a q : conjugate a q = (1 < a /\ 1 < q /\ (a - 1) * (q - 1) = 1).
Proof. unfolds. Qed.
Remark lp_means n a q H (v : dual (lp_pair n a q H)) (x : primal (lp_pair n a q H)) :
  ‖v‖ = pw (fsum (fun i : Fin.t n => pw (Rabs (v i)) q)) (1 / q) /\ ‖x‖ = pw (fsum (fun i => pw (Rabs (x i)) a)) (1 / a) /\
  ⟨v, x⟩ = fsum (fun i => v i * x i).
Proof. unfolds. Qed.
Remark fsum_means n (e : tuple 0) (f : tuple (S n)) : fsum e = 0 /\ fsum f = f Fin.F1 + fsum (fun i => f (Fin.FS i)).
Proof. unfolds. Qed.

(* smoothness *)
Theorem lq_smooth n a q (H : conjugate a q) : 2 <= q -> smooth (dual (lp_pair n a q H)) 2 (q - 1).
Proof. from Smoothness.lq_smooth. Qed.

Theorem lr_smooth n a r (H : conjugate a r) : r <= 2 -> smooth (dual (lp_pair n a r H)) r (pw 2 (2 - r)).
Proof. from Smoothness.lr_smooth. Qed.

Remark l2_product_means V W r s (r0 : 0 < r) (s0 : 0 < s) (x y : l2_product V W r s r0 s0) a :
  ‖x‖ = sqrt ((r * ‖fst x‖) ^ 2 + (s * ‖snd x‖) ^ 2) /\ x ⊕ y = (fst x ⊕ fst y, snd x ⊕ snd y) /\ a ⊙ x = (a ⊙ fst x, a ⊙ snd x).
Proof. unfolds. Qed.

(* block-smoothness *)
Theorem product_smooth V W r s (r0 : 0 < r) (s0 : 0 < s) C C' :
  smooth V 2 C -> smooth W 2 C' -> smooth (l2_product V W r s r0 s0) 2 (Rmax C C').
Proof. from Products.product_smooth. Qed.

(* So [norming], where it is assumed below, holds for the gradients of every dual pair. *)
Theorem dual_norming (B : DualPair) : norming (dual B).
Proof. from @Spaces.dual_norming. Qed.

(* clip *)
Theorem clip_norms (V : Normed) tau (v : V) : 0 < tau -> ‖clip tau v‖ = Rmin (‖v‖) tau /\ ‖clip tau v ⊖ v‖ = Rmax (‖v‖ - tau) 0.
Proof. from @Clip.clip_norms. Qed.

(* lemma-13 *)
Theorem power_sums (x : nat -> R) n p q : 0 < p <= q ->
  pw (sum (fun t => pw (x t) q) n) (1 / q) <= pw (sum (fun t => pw (x t) p) n) (1 / p).
Proof. from Powers.power_sums. Qed.

Remark reduced_sum_means (V : Normed) N sgn (X : nat -> V) n : reduced_sum N sgn X 0 = 0 /\
  let a := reduced_sum N sgn X n in
  reduced_sum N sgn X (S n) = a + if Req_EM_T (‖vsum X n‖) 0 then 0 else sgn a * N (vsum X n) (X (S n)).
Proof. unfolds. Qed.

(* lemma-10 *)
Theorem lemma_10_sharp (V : Normed) N r C (X : nat -> V) n : smooth_with N r C -> 1 <= r ->
  ‖vsum X n‖ <= Rabs (reduced_sum N (fun a => if Rle_dec 0 a then 1 else -1) X n) + pw (C * sum (fun t => pw (‖X t‖) r) n) (1 / r).
Proof. from @Reduction.lemma_10_sharp. Qed.

(** * Calculus, and single steps *)

Section Calculus.
Context {B : DualPair}.
Variables (F : primal B -> R) (grad : primal B -> dual B) (hess : primal B -> primal B -> dual B) (L rho : R).

Remark is_gradient_means : is_gradient F grad = forall x h, derivable_pt_lim (fun t => F (x ⊕ t ⊙ h)) 0 ⟨grad x, h⟩.
Proof. unfolds. Qed.
Remark lipschitz_means : lipschitz grad L = forall x y, ‖grad x ⊖ grad y‖ <= L * ‖x ⊖ y‖.
Proof. unfolds. Qed.
Remark is_hessian_means : is_hessian grad hess =
  ((forall x h k, derivable_pt_lim (fun t => ⟨grad (x ⊕ t ⊙ h), k⟩) 0 ⟨hess x h, k⟩) /\ forall x a h, hess x (a ⊙ h) = a ⊙ hess x h).
Proof. unfolds. Qed.
Remark hessian_lipschitz_means : hessian_lipschitz hess rho = forall x y h, ‖hess x h ⊖ hess y h‖ <= rho * ‖x ⊖ y‖ * ‖h‖.
Proof. unfolds. Qed.

(* proposition-15 *)
Theorem taylor_first_order x y : is_gradient F grad -> lipschitz grad L ->
  Rabs (F y - F x - ⟨grad x, y ⊖ x⟩) <= L * ‖y ⊖ x‖ ^ 2 / 2.
Proof. from @Taylor.taylor_first_order. Qed.

(* proposition-16 *)
Theorem taylor_second_order x y : is_gradient F grad -> is_hessian grad hess -> hessian_lipschitz hess rho -> 0 <= rho ->
  Rabs (F y - F x - ⟨grad x, y ⊖ x⟩ - ⟨hess x (y ⊖ x), y ⊖ x⟩ / 2) <= rho * ‖y ⊖ x‖ ^ 3 / 6.
Proof. from @Taylor.taylor_second_order. Qed.

(* proposition-17 *)
Theorem taylor_gradient x y : is_hessian grad hess -> hessian_lipschitz hess rho -> 0 <= rho ->
  ‖grad y ⊖ grad x ⊖ hess x (y ⊖ x)‖ <= rho * ‖y ⊖ x‖ ^ 2 / 2.
Proof. from @Taylor.taylor_gradient. Qed.

(* lemma-1 *)
Theorem descent_lemma eta w d m : is_gradient F grad -> lipschitz grad L -> 0 <= L -> 0 <= eta -> ‖d‖ <= 1 -> ⟨m, d⟩ = ‖m‖ ->
  F (w ⊖ eta ⊙ d) <= F w - eta * ‖grad w‖ + 2 * eta * ‖m ⊖ grad w‖ + L * eta ^ 2 / 2.
Proof. from @Taylor.descent_lemma. Qed.

(* lemma-1:inexact *)
Theorem inexact_descent eta omega w u d : is_gradient F grad -> lipschitz grad L -> 0 <= L -> 0 <= eta ->
  ‖d‖ <= 1 -> 0 <= omega -> omega * ‖u‖ <= ⟨u, d⟩ ->
  F (w ⊖ eta ⊙ d) <= F w - eta * ⟨u, d⟩ + eta * ‖u ⊖ grad w‖ + L * eta ^ 2 / 2 /\
  F (w ⊖ eta ⊙ d) <= F w - eta * omega * ‖grad w‖ + (1 + omega) * eta * ‖u ⊖ grad w‖ + L * eta ^ 2 / 2.
Proof. apply TwoNorms.inexact_descent. Qed.

(* step *)
Theorem step_length (w : primal B) m eta : 0 <= eta ->
  let w' := w ⊖ eta ⊙ direction m in ⟨m, w ⊖ w'⟩ = eta * ‖m‖ /\ (m <> origin -> ‖w ⊖ w'‖ = eta).
Proof. from @Momentum.step_length. Qed.

(* Nsgd is Algorithm 1, and Nigt is Algorithm 2. *)
Remark methods_means alpha eta : lead Nsgd alpha = 0 /\ lead Nigt alpha = (1 - alpha) / alpha /\
  sharp_drift Nsgd L rho eta alpha = nsgd_drift_sharp L eta alpha /\ sharp_drift Nigt L rho eta alpha = nigt_drift_sharp rho eta alpha.
Proof. unfolds. Qed.
Remark regular_means a : regular a F grad L rho <-> is_gradient F grad /\ lipschitz grad L /\ 0 <= L /\
  (a = Nigt -> 0 <= rho /\ exists hess, is_hessian grad hess /\ hessian_lipschitz hess rho).
Proof. fields. Qed.

(* momentum-drift *)
Theorem momentum_drift_scheduled a alpha (eta bound : nat -> R) g m w x :
  match a with
  | Nsgd => 0 <= L /\ lipschitz grad L
  | Nigt => 0 <= rho /\ exists hess, is_hessian grad hess /\ hessian_lipschitz hess rho
  end ->
  0 < alpha <= 1 -> (forall t, 0 <= eta t) -> m O = origin -> x 1%nat = w 1%nat -> bound 1%nat = 0 ->
  (forall t, m (S t) = (1 - alpha) ⊙ m t ⊕ alpha ⊙ g (S t)) ->
  (forall t, (1 <= t)%nat ->
    w (S t) = w t ⊖ eta t ⊙ direction (m t) /\ x (S t) = w (S t) ⊕ lead a alpha ⊙ (w (S t) ⊖ w t) /\
    bound (S t) = (1 - alpha) * bound t + alpha * sharp_drift a L rho (eta t) alpha) ->
  forall t, (1 <= t)%nat ->
  ‖m t ⊖ grad (w t) ⊕ (1 - alpha) ^ t ⊙ grad (w 1%nat) ⊖ vsum (fun j => alpha * (1 - alpha) ^ (t - j) ⊙ (g j ⊖ grad (x j))) t‖ <= bound t.
Proof. apply Momentum.momentum_drift_scheduled. Qed.
End Calculus.

(** * Probability *)

Section Laws.
Context {Z : Type}.

(* [below m f c] says that the mean of f under the law m is at most c. Any relation with these five rules is a law. *)
Remark law_means (b : (Z -> R) -> R -> Prop) : (exists m : law Z, below m = b) <->
  (forall c, b (fun _ => c) c) /\
  (forall f g c d, b g c -> (forall z, f z <= g z) -> c <= d -> b f d) /\
  (forall f g c d, b f c -> b g d -> b (fun z => f z + g z) (c + d)) /\
  (forall a f c, 0 <= a -> b f c -> b (fun z => a * f z) (a * c)) /\
  (forall c d, b (fun _ => c) d -> c <= d).
Proof. split; [intros [[] <-]; auto|]. intros (A & B & C & D & E). now exists (Build_law Z b A B C D E). Qed.

Remark has_mean_means (V : Normed) m (X : Z -> V) mu : has_mean m X mu = forall D, functional D -> below m (fun z => D (X z)) (D mu).
Proof. unfolds. Qed.

(* A history h lists the outcomes, the latest first. P h is the law of the next one. *)
Variables (P : list Z -> law Z) (T : nat).

Remark histories_means (V : Normed) t (h : list Z) z X (Y : list Z -> Z -> V) s :
  past t h = skipn (length h - t) h /\ next h = S (length h) /\
  total X (@nil Z) = 0 /\ total X (z :: h) = total X h + X h z /\ accrued s h = total (fun k _ => s k) h /\
  vtotal Y [] = origin /\ vtotal Y (z :: h) = vtotal Y h ⊕ Y h z /\ latest Y (z :: h) = Y h z.
Proof. unfolds. Qed.

(* The law of the first T outcomes: a supermartingale starts at c or lower and ends at f or higher. *)
Remark paths_means f c : below (paths P T) f c = exists M,
  (forall h, (length h < T)%nat -> below (P h) (fun z => M (z :: h)) (M h)) /\ M [] <= c /\ forall h, length h = T -> f h <= M h.
Proof. unfolds. Qed.
Remark indicator_means (A : Prop) : (A -> indicator A = 1) /\ (~ A -> indicator A = 0).
Proof. split; indicators. Qed.
Remark likely_means delta A : likely P T delta A = below (paths P T) (fun h => indicator (~ A h)) delta.
Proof. unfolds. Qed.
Remark expected_means f c : expected P T f c = forall e, 0 < e -> below (paths P T) f (c + e).
Proof. unfolds. Qed.

(* Every integral gives a law, [outer]. [integrates m f s] says that f is integrable, with integral s. *)
Remark integral_means (i : (Z -> R) -> R -> Prop) : (exists m : integral Z, integrates m = i) <->
  (forall c, i (fun _ => c) c) /\ (forall f g s t, i f s -> i g t -> i (fun z => f z + g z) (s + t)) /\
  (forall a f s, i f s -> i (fun z => a * f z) (a * s)) /\ (forall f s, i f s -> (forall z, 0 <= f z) -> 0 <= s).
Proof. split; [intros [[] <-]; auto|]. intros (A & B & C & D). now exists (Build_integral Z i A B C D). Qed.

(* The usual hypotheses then give ours... *)
Theorem outer_exact (m : integral Z) f s c : integrates m f s -> below (outer m) f c <-> s <= c.
Proof. from @Distributions.outer_exact. Qed.

Theorem coordinate_means (m : integral Z) n q Hq (X : Z -> lp n q Hq) (mu : lp n q Hq) :
  (forall i, integrates m (fun z => X z i) (mu i)) -> has_mean (outer m) X mu.
Proof. from @Distributions.coordinate_means. Qed.

(* ...and our conclusions give the usual ones. q h is the probability, given h, that A will fail. *)
Theorem outer_likely (m : list Z -> integral Z) delta A (q : list Z -> R) : (forall h, length h = T -> q h = indicator (~ A h)) ->
  (forall h, (length h < T)%nat -> integrates (m h) (fun z => q (z :: h)) (q h)) ->
  likely (fun h => outer (m h)) T delta A -> q [] <= delta.
Proof. from @Distributions.outer_likely. Qed.

Theorem outer_expected (m : list Z -> integral Z) f c (q : list Z -> R) : (forall h, length h = T -> q h = f h) ->
  (forall h, (length h < T)%nat -> integrates (m h) (fun z => q (z :: h)) (q h)) ->
  expected (fun h => outer (m h)) T f c -> q [] <= c.
Proof. from @Distributions.outer_expected. Qed.
End Laws.

(** * Clipping and centring *)

Section Moments.
Context {Z : Type} {V : Normed}.
Variables (m : law Z) (X : Z -> V) (mu nu : V) (tau p r C M : R).

(* centring *)
Theorem centring : smooth V 2 C -> has_mean m X mu -> below m (fun z => ‖X z‖ ^ 2) M -> below m (fun z => ‖X z ⊖ mu‖ ^ 2) (kappa C * M).
Proof. from @Clip.centring. Qed.

Theorem centring_any_norm : norming V -> 1 <= r -> has_mean m X mu -> below m (fun z => pw (‖X z‖) r) M ->
  below m (fun z => pw (‖X z ⊖ mu‖) r) (pw 2 r * M).
Proof. from @Clip.centring_any_norm. Qed.

Hypotheses (Hp : 1 < p <= 2) (tau0 : 0 < tau) (moment : below m (fun z => pw (‖X z‖) p) M).

(* clip-bias *)
Theorem clip_bias : norming V -> has_mean m X mu -> has_mean m (fun z => clip tau (X z)) nu ->
  ‖nu ⊖ mu‖ <= bias_constant p / Rpower tau (p - 1) * M.
Proof. from @Clip.clip_bias. lra. Qed.

(* clip-variance *)
Theorem clip_variance : smooth V 2 C -> has_mean m (fun z => clip tau (X z)) nu ->
  below m (fun z => ‖clip tau (X z) ⊖ nu‖ ^ 2) (kappa C * (Rpower tau (2 - p) * M)).
Proof. from @Clip.clip_variance. lra. Qed.

Theorem clip_variance_any_norm : norming V -> has_mean m (fun z => clip tau (X z)) nu ->
  below m (fun z => ‖clip tau (X z) ⊖ nu‖ ^ 2) (4 * (Rpower tau (2 - p) * M)).
Proof. from @Clip.clip_variance_any_norm. lra. Qed.

Theorem clip_second_moment : below m (fun z => ‖clip tau (X z)‖ ^ 2) (Rpower tau (2 - p) * M).
Proof. from @Clip.clip_second_moment. lra. Qed.
End Moments.

(** * Martingales. X h z is the increment when the outcome z follows the history h. *)

Section Martingales.
Context {Z : Type} (P : tree Z).
Variables (T : nat) (b delta : R).
Hypotheses (b0 : 0 < b) (Hd : 0 < delta < 1).

Remark variances_means X s : variances P T X s = forall h, (length h < T)%nat -> below (P h) (fun z => X h z ^ 2) (s h).
Proof. unfolds. Qed.
Remark variance_budget_means X v : variance_budget P T X v = exists s, variances P T X s /\ forall h, length h = T -> accrued s h <= v.
Proof. unfolds. Qed.

Section Scalar.
Variable X : list Z -> Z -> R.
Hypotheses (centred : forall h, (length h < T)%nat -> below (P h) (X h) 0) (bounded : forall h z, (length h < T)%nat -> X h z <= b).

(* lemma-11 *)
Theorem lemma_11 v : 0 <= v -> variance_budget P T X v ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> total X (past t h) <= lemma11_bound b v delta).
Proof. from @Freedman.lemma_11. Qed.

(* lemma-11:sharp *)
Theorem freedman v : 0 <= v -> variance_budget P T X v ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> total X (past t h) <= freedman_bound b v delta).
Proof. from @Freedman.freedman. Qed.

(* uniform-boundary. The boundary does not depend on T. *)
Theorem uniform_freedman s : variances P T X s ->
  likely P T delta (fun h => forall t j, (t <= T)%nat -> accrued s (past t h) <= 2 ^ j * b ^ 2 ->
    total X (past t h) <= uniform_freedman_bound b (INR j) delta).
Proof. from @UniformBoundary.uniform_freedman. Qed.
End Scalar.

Remark differences_means (V : Normed) (Y : list Z -> Z -> V) v : differences P T Y b v <->
  (forall h, (length h < T)%nat -> has_mean (P h) (Y h) origin) /\ (forall h z, (length h < T)%nat -> ‖Y h z‖ <= b) /\
  variance_budget P T (fun k z => ‖Y k z‖) v.
Proof. fields. Qed.

(* lemma-12 *)
Theorem lemma_12 (H : Hilbert) (Y : list Z -> Z -> H) v : differences P T Y b v -> 0 <= v -> 0 < delta < 1 / 3 ->
  likely P T (3 * delta) (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ <= lemma12_bound b v delta).
Proof. from @Pinelis.lemma_12. Qed.

Context {V : Normed} (Y : list Z -> Z -> V) (r C : R).

(* pinelis *)
Theorem pinelis v : smooth V 2 C -> differences P T Y b v -> 0 <= v ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ <= pinelis_bound b v C delta).
Proof. from @Pinelis.pinelis. lra. Qed.

Theorem pinelis_bennett v y : smooth V 2 C -> differences P T Y b v -> 0 < v -> 0 < y ->
  likely P T (bennett_tail b v C y) (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ < y).
Proof. from @Pinelis.pinelis_bennett. Qed.

Hypothesis centred : forall h, (length h < T)%nat -> has_mean (P h) (Y h) origin.
Hypothesis bounded : forall h z, (length h < T)%nat -> ‖Y h z‖ <= b.

(* uniform-boundary, for vectors *)
Theorem uniform_pinelis s : smooth V 2 C -> variances P T (fun k z => ‖Y k z‖) s ->
  likely P T delta (fun h => forall t j, (t <= T)%nat -> accrued s (past t h) <= 2 ^ j * b ^ 2 ->
    ‖vtotal Y (past t h)‖ <= uniform_pinelis_bound b (INR j) C delta).
Proof. from @UniformBoundary.uniform_pinelis. Qed.

Variable sigma : nat -> R.
Hypotheses (HV : smooth V r C) (Hr : 1 < r <= 2) (sigma0 : forall t, 0 <= sigma t).
Hypothesis spread : variances P T (fun k z => ‖Y k z‖) (fun h => sigma (next h) ^ 2).
Let v := sum (fun t => sigma t ^ 2) T.
Let w := sum (fun t => pw (sigma t) r) T.

(* lemma-14 *)
Theorem lemma_14_first :
  likely P T (3 * delta) (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ <= lemma14_first_bound b v w r C delta).
Proof. from @LowerExponents.lemma_14_first. Qed.

(* lemma-14:sharp *)
Theorem lemma_14_sharp :
  likely P T (3 * delta) (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ <= lemma14_sharp_bound b v w r C delta).
Proof. from @LowerExponents.lemma_14_sharp. Qed.

(* lemma-14:simplified *)
Theorem lemma_14 : likely P T delta (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ <= lemma14_bound b w r C delta).
Proof. from @LowerExponents.lemma_14. Qed.
End Martingales.

(** * Sums of clipped vectors, with weights b_t *)

Section ClippedSums.
Context {Z : Type} (P : tree Z).
Variables (T : nat) (b G : nat -> R) (B tau p r C delta : R).
Hypotheses (weights : forall t, (1 <= t <= T)%nat -> Rabs (b t) <= B) (B0 : 0 < B) (Hd : 0 < delta < 1).

(* The second line asks nothing of a measurable X in a complete space, as the clip is bounded. *)
Remark heavy_terms_means (V : Normed) (X : list Z -> Z -> V) mu nu : heavy_terms P T X mu nu G tau p <->
  (forall h, (length h < T)%nat -> has_mean (P h) (X h) (mu h)) /\
  (forall h, (length h < T)%nat -> has_mean (P h) (fun z => clip tau (X h z)) (nu h)) /\
  (forall h, (length h < T)%nat -> below (P h) (fun z => pw (‖X h z‖) p) (Rpower (G (next h)) p)) /\ 0 < tau /\ 1 < p <= 2.
Proof. fields. Qed.
Remark clipped_sum_means (V : Normed) (X : list Z -> Z -> V) mu :
  clipped_sum X mu b tau = vtotal (fun h z => b (next h) ⊙ (clip tau (X h z) ⊖ mu h)).
Proof. unfolds. Qed.

Let s1 := sum (fun t => Rabs (b t) * Rpower (G t) p) T.
Let s2 := sum (fun t => b t ^ 2 * Rpower (G t) p) T.

(* lemma-8 *)
Theorem lemma_8 (H : Hilbert) (X : list Z -> Z -> H) mu nu : heavy_terms P T X mu nu G tau p ->
  likely P T delta (fun h => ‖clipped_sum X mu b tau h‖ <= lemma8_bound B s1 s2 tau p delta).
Proof. from @ClippedSums.lemma_8. Qed.

Context {V : Normed} (X : list Z -> Z -> V) (mu nu : list Z -> V).
Hypothesis HX : heavy_terms P T X mu nu G tau p.

(* lemma-9:sharp *)
Theorem lemma_9_sharp : smooth V 2 C -> likely P T delta (fun h => ‖clipped_sum X mu b tau h‖ <= lemma9_sharp_bound B s1 s2 tau p C delta).
Proof. from @ClippedSums.lemma_9_sharp. Qed.

(* lemma-9 *)
Theorem lemma_9 : smooth V r C -> 1 < r <= 2 -> p <= r -> likely P T delta (fun h =>
  ‖clipped_sum X mu b tau h‖ <= lemma9_bound B s1 (sum (fun t => pw (Rabs (b t)) r * Rpower (G t) p) T) tau p r C delta).
Proof. from @LowerExponents.lemma_9. Qed.

Theorem lemma_9_low_exponent : smooth V r C -> 1 < r <= 2 -> r <= p -> (forall t, 0 < G t) -> likely P T delta (fun h =>
  ‖clipped_sum X mu b tau h‖
  <= lemma9_bound B s1 (sum (fun t => pw (Rabs (b t)) r * (Rpower (G t) r / Rpower tau (r - p))) T) tau p r C delta).
Proof. from @LowerExponents.lemma_9_low_exponent. Qed.
End ClippedSums.

(** * Algorithms 1 and 2. [oracle w z] is the stochastic gradient at w when the fresh outcome is z. *)

Section Algorithms.
Context {B : DualPair} {Z : Type} (P : tree Z).
Variables (F : primal B -> R) (grad : primal B -> dual B) (oracle : primal B -> Z -> dual B) (w1 : primal B).
Variables (G p L rho gap C delta : R) (T : nat).

Remark algorithm_means a alpha eta tau h z t : let after := state_after a oracle w1 alpha eta tau in
  let s := after h in
  let x := current s ⊕ lead a alpha ⊙ (current s ⊖ previous s) in
  let m := (1 - alpha) ⊙ memory s ⊕ alpha ⊙ clip tau (oracle x z) in
  after [] = {| previous := w1; current := w1; memory := origin |} /\
  after (z :: h) = {| previous := current s; current := current s ⊖ eta ⊙ direction m; memory := m |} /\
  iterates a oracle w1 alpha eta tau h t = current (after (past (t - 1) h)) /\
  momenta a oracle w1 alpha eta tau h t = memory (after (past t h)).
Proof. unfolds. Qed.

Remark heavy_tailed_means : heavy_tailed P oracle grad G p <->
  (forall h w, has_mean (P h) (oracle w) (grad w)) /\ (forall h w, below (P h) (fun z => pw (‖oracle w z‖) p) (Rpower G p)) /\
  0 < G /\ 1 < p <= 2.
Proof. fields. Qed.

(* Everything that is assumed. *)
Let assumed a := setting P F grad oracle w1 G p L rho gap C T delta a.
Remark setting_means a : assumed a <-> smooth (dual B) 2 C /\ regular a F grad L rho /\ heavy_tailed P oracle grad G p /\
  (forall v, F w1 - F v <= gap) /\ (1 <= T)%nat /\ 0 < delta < 1.
Proof. fields. Qed.

Let w a alpha eta := iterates a oracle w1 alpha eta (clip_level G alpha p).
Let m a alpha eta := momenta a oracle w1 alpha eta (clip_level G alpha p).
Let average a alpha eta h := sum (fun t => ‖grad (w a alpha eta h t)‖) T / INR T.

Section Schedules.
Variables b s : R.
Hypotheses (b0 : 0 < b) (s0 : 0 < s).

(* theorem-2 *)
Theorem theorem_2 : assumed Nsgd -> nsgd_alpha (INR T) p b <= 1 -> likely P T delta (fun h =>
  average Nsgd (nsgd_alpha (INR T) p b) (nsgd_eta (INR T) p s) h <= theorem2_bound (INR T) p delta G L gap b s C).
Proof. from @Convergence.theorem_2. Qed.

(* theorem-2:sharp *)
Theorem theorem_2_sharp : assumed Nsgd -> nsgd_alpha (INR T) p b <= 1 -> likely P T delta (fun h =>
  average Nsgd (nsgd_alpha (INR T) p b) (nsgd_eta (INR T) p s) h <= theorem2_sharp_bound (INR T) p delta G L gap b s C).
Proof. from @Convergence.theorem_2_sharp. Qed.

(* theorem-5 *)
Theorem theorem_5 : assumed Nigt -> nigt_alpha (INR T) p b <= 1 -> likely P T delta (fun h =>
  average Nigt (nigt_alpha (INR T) p b) (nigt_eta (INR T) p s) h <= theorem5_bound (INR T) p delta G L rho gap b s C).
Proof. from @Convergence.theorem_5. Qed.

(* theorem-5:sharp *)
Theorem theorem_5_sharp : assumed Nigt -> nigt_alpha (INR T) p b <= 1 -> likely P T delta (fun h =>
  average Nigt (nigt_alpha (INR T) p b) (nigt_eta (INR T) p s) h <= theorem5_sharp_bound (INR T) p delta G L rho gap b s C).
Proof. from @Convergence.theorem_5_sharp. Qed.
End Schedules.

Variables alpha eta : R.
Hypotheses (Ha : 0 < alpha <= 1) (He : 0 < eta).

(* theorem-2:log-free *)
Theorem theorem_2_log_free : assumed Nsgd -> likely P T delta (fun h => average Nsgd alpha eta h
  <= average_bound (INR T) alpha eta G L gap (error_level (nsgd_drift_sharp L eta alpha) G (k_log_free (INR T) delta p alpha C) alpha p)).
Proof. now apply LogFree.theorem_2_log_free. Qed.

(* theorem-5:log-free *)
Theorem theorem_5_log_free : assumed Nigt -> likely P T delta (fun h => average Nigt alpha eta h
  <= average_bound (INR T) alpha eta G L gap (error_level (nigt_drift_sharp rho eta alpha) G (k_log_free (INR T) delta p alpha C) alpha p)).
Proof. now apply LogFree.theorem_5_log_free. Qed.

Remark smallest_momentum_means (m' : nat -> dual B) t0 s :
  smallest_momentum T m' t0 s = ((t0 <= s <= T)%nat /\ forall t, (t0 <= t <= T)%nat -> ‖m' s‖ <= ‖m' t‖).
Proof. unfolds. Qed.

Remark tracks_means E m' w' t0 : tracks F grad G L gap eta E T m' w' t0 <->
  (forall t, (t0 <= t <= T)%nat -> ‖m' t ⊖ grad (w' t)‖ <= 2 * E) /\
  (forall t, (t0 <= t <= T)%nat -> descent_threshold eta L E <= ‖m' t‖ -> F (w' (S t)) <= F (w' t) - eta * ‖m' t‖ / 2 - 4 * eta * E) /\
  (forall t, (t0 <= t <= T)%nat -> ‖m' t‖ < descent_threshold eta L E -> ‖grad (w' t)‖ < 14 * E + L * eta) /\
  (forall t, (t0 <= t <= T)%nat -> descent_threshold_sharp eta L E <= ‖m' t‖ -> F (w' (S t)) <= F (w' t) - eta * ‖m' t‖ / 2) /\
  (forall t, (t0 <= t <= T)%nat -> ‖m' t‖ < descent_threshold_sharp eta L E -> ‖grad (w' t)‖ < 6 * E + L * eta) /\
  (forall s, smallest_momentum T m' t0 s -> ‖grad (w' s)‖ <= best_bound (INR T) (INR t0) eta G L gap E).
Proof. fields. Qed.

Remark witness_means (m' : nat -> dual B) t0 theta s : witness T m' t0 theta s =
  (((t0 <= s <= T)%nat /\ ‖m' s‖ < theta /\ forall t, (s < t <= T)%nat -> theta <= ‖m' t‖) \/
   (smallest_momentum T m' t0 s /\ theta <= ‖m' s‖)).
Proof. unfolds. Qed.

Theorem witness_exists (m' : nat -> dual B) t0 theta : (t0 <= T)%nat -> exists s, witness T m' t0 theta s.
Proof. from @Pathwise.witness_exists. Qed.

(* The two events, for the error level E and any time t0 from the end of burn-in on. *)
Let tracking a E h := forall t0, (1 <= t0)%nat -> burn_in G E alpha <= INR t0 ->
  tracks F grad G L gap eta E T (m a alpha eta h) (w a alpha eta h) t0.
Let ending a E h := forall t0, (1 <= t0)%nat -> burn_in G E alpha <= INR t0 ->
  forall theta s, descent_threshold_sharp eta L E <= theta -> witness T (m a alpha eta h) t0 theta s ->
  F (w a alpha eta h T) <= F (w a alpha eta h s) /\
  ‖grad (w a alpha eta h s)‖ <= witness_bound (INR T) (INR t0) eta G L gap E theta.

Let E3 := error_level (nsgd_drift L eta alpha) G (k_3 (INR T) delta C) alpha p.
Let E6 := error_level (nigt_drift rho eta alpha) G (k_6 (INR T) delta C) alpha p.
Let sharp a := error_level (sharp_drift a L rho eta alpha) G (k_sharp (INR T) delta p alpha C) alpha p.

(* theorem-3 *)
Theorem theorem_3 : assumed Nsgd -> likely P T delta (tracking Nsgd E3).
Proof. from @Convergence.theorem_3. Qed.

(* theorem-3:sharp *)
Theorem theorem_3_sharp : assumed Nsgd -> likely P T delta (tracking Nsgd (sharp Nsgd)).
Proof. from @Convergence.theorem_3_sharp. Qed.

(* corollary-4 *)
Theorem corollary_4 : assumed Nsgd -> likely P T delta (ending Nsgd E3).
Proof. from @Convergence.corollary_4. Qed.

(* corollary-4:sharp *)
Theorem corollary_4_sharp : assumed Nsgd -> likely P T delta (ending Nsgd (sharp Nsgd)).
Proof. from @Convergence.corollary_4_sharp. Qed.

(* theorem-6 *)
Theorem theorem_6 : assumed Nigt -> likely P T delta (tracking Nigt E6).
Proof. from @Convergence.theorem_6. Qed.

(* theorem-6:sharp *)
Theorem theorem_6_sharp : assumed Nigt -> likely P T delta (tracking Nigt (sharp Nigt)).
Proof. from @Convergence.theorem_6_sharp. Qed.

(* corollary-7 *)
Theorem corollary_7 : assumed Nigt -> likely P T delta (ending Nigt E6).
Proof. from @Convergence.corollary_7. Qed.

(* corollary-7:sharp *)
Theorem corollary_7_sharp : assumed Nigt -> likely P T delta (ending Nigt (sharp Nigt)).
Proof. from @Convergence.corollary_7_sharp. Qed.

End Algorithms.

(* The hypotheses can be met, by noise whose variance is infinite and which every level clips. *)
Theorem heavy_tails_exist (B : DualPair) (c v : dual B) : ‖c‖ <= 1 -> ‖v‖ = 1 ->
  exists (m : law nat) oracle G, let grad w := sin ⟨c, w⟩ ⊙ c in
  (forall a w1 p C T delta, smooth (dual B) 2 C -> 1 < p < 2 -> (1 <= T)%nat -> 0 < delta < 1 ->
    setting (fun _ => m) (fun w => 1 - cos ⟨c, w⟩) grad oracle w1 (G p) p 1 1 2 C T delta a) /\
  (forall w s, ~ below m (fun z => ‖oracle w z ⊖ grad w‖ ^ 2) s) /\
  (forall w tau, ~ below m (fun z => indicator (tau < ‖oracle w z‖)) 0).
Proof.
  exists heavy, (heavy_oracle c v), heavy_G.
  split; [|split]; intros; [now apply heavy_setting|now apply infinite_variance|now apply heavy_clips].
Qed.

(** * Two norms. Steps are measured in any norm, and gradients are clipped in a smooth second one, [gauge c]. *)

Definition second_norm_means (V : Normed) (size : V -> R) :
  (forall x y, size (x ⊕ y) <= size x + size y) -> (forall a x, size (a ⊙ x) = Rabs a * size x) ->
  (forall x, size x = 0 -> x = origin) -> second_norm V := Build_second_norm V size.

Remark renormed_means (V : Normed) (c : second_norm V) tau (x y : V) a :
  @norm (renormed c) x = gauge c x /\ @add (renormed c) x y = x ⊕ y /\ @scale (renormed c) a x = a ⊙ x /\
  clip_in c tau x = if Rle_dec (gauge c x) tau then x else tau / gauge c x ⊙ x.
Proof. unfolds. Qed.

Section TwoNorms.
Context {B : DualPair} {Z : Type} (P : tree Z) (c : second_norm (dual B)).
Variables (F : primal B -> R) (grad : primal B -> dual B) (oracle : primal B -> Z -> dual B) (steer : dual B -> primal B) (w1 : primal B).
Variables (a : method) (G S p Lambda C L rho gap omega alpha zeta eta delta : R) (T : nat).

(* The fourth line asks nothing of a measurable oracle in finite dimension, as the clip is bounded. *)
Remark two_moments_means : two_moments P c oracle grad G S p Lambda C <->
  smooth (renormed c) 2 C /\ (forall v, ‖v‖ <= Lambda * gauge c v) /\
  (forall h w, @has_mean Z (renormed c) (P h) (oracle w) (grad w)) /\
  (forall tau, 0 < tau -> exists nu, forall h w, @has_mean Z (renormed c) (P h) (fun z => clip_in c tau (oracle w z)) (nu h w)) /\
  (forall h w, below (P h) (fun z => pw (‖oracle w z‖) p) (Rpower G p)) /\
  (forall h w, below (P h) (fun z => pw (gauge c (oracle w z)) p) (Rpower S p)) /\ 0 < G /\ 0 < S /\ 0 < Lambda /\ 1 < p <= 2.
Proof. fields. Qed.

(* The direction may be inexact, as that of a Newton-Schulz iteration is. *)
Remark steering_means : steering a steer zeta omega <->
  (forall u, ‖steer u‖ <= 1) /\ (forall u, omega * ‖u‖ <= ⟨u, steer u⟩) /\ 0 < omega /\ 0 <= zeta <= 1 /\ (a = Nigt -> zeta = 0).
Proof. fields. Qed.

Let chi := dimension_factor Lambda S G.
Let sample w z := clip_in c (clip_level S (chi * alpha) p) (oracle w z).
Let after := steered_after a sample steer w1 alpha zeta eta.
Let w := steered_iterate a sample steer w1 alpha zeta eta.
Let u := estimate a sample steer w1 alpha zeta eta.

(* w h and u h are w_t and u_t when h has length t. *)
Remark steered_means h z : let s := after h in
  let g := sample (current s ⊕ lead a alpha ⊙ (current s ⊖ previous s)) z in
  let m := (1 - alpha) ⊙ memory s ⊕ alpha ⊙ g in
  after [] = {| previous := w1; current := w1; memory := origin |} /\
  w (z :: h) = current s /\ u (z :: h) = (1 - zeta) ⊙ m ⊕ zeta ⊙ g /\
  after (z :: h) = {| previous := current s; current := current s ⊖ eta ⊙ steer (u (z :: h)); memory := m |}.
Proof. unfolds. Qed.

Hypotheses (HO : two_moments P c oracle grad G S p Lambda C) (HF : regular a F grad L rho) (HS : steering a steer zeta omega).
Hypotheses (Ha : 0 < alpha <= 1) (He : 0 < eta) (HT : (1 <= T)%nat) (Hd : 0 < delta < 1).

Let E K := error_level (sharp_drift a L rho eta alpha) G K (chi * alpha) p.

Theorem two_norm_master : likely P T delta (fun h => forall t, (1 <= t <= T)%nat ->
  ‖u (past t h) ⊖ grad (w (past t h))‖ <= tracking_error t alpha G (E (k_two_norms (INR T) delta p alpha zeta chi C))).
Proof. from @TwoNorms.two_norm_master. Qed.

Hypothesis Gap : forall v, F w1 - F v <= gap.

(* theorem-2:two-norms. These are Theorems 2 and 5, with and without the logarithm. *)
Theorem two_norm_average : likely P T delta (fun h => sum (fun t => ‖grad (w (past t h))‖) T / INR T
  <= inexact_average_bound (INR T) alpha eta omega G L gap (E (k_two_norms (INR T) delta p alpha zeta chi C))).
Proof. from @TwoNorms.two_norm_average. Qed.

Theorem two_norm_log_free : zeta = 0 -> likely P T delta (fun h => sum (fun t => ‖grad (w (past t h))‖) T / INR T
  <= inexact_average_bound (INR T) alpha eta omega G L gap (E (k_two_norms_log_free (INR T) delta p alpha chi C))).
Proof. from @TwoNorms.two_norm_log_free. Qed.

(* theorem-3:two-norms. These are Theorems 3 and 6, with the gain J_t for the momentum's norm. *)
Theorem two_norm_tracking : let E := E (k_two_norms (INR T) delta p alpha zeta chi C) in
  likely P T delta (fun h => forall t0, (1 <= t0)%nat -> burn_in G E alpha <= INR t0 ->
    let J t := ⟨u (past t h), steer (u (past t h))⟩ in forall t, (t0 <= t <= T)%nat ->
    ‖u (past t h) ⊖ grad (w (past t h))‖ <= 2 * E /\
    (descent_threshold_sharp eta L E <= J t -> F (current (after (past t h))) <= F (w (past t h)) - eta * J t / 2) /\
    ‖grad (w (past t h))‖ <= J t / omega + 2 * E /\
    ((forall s, (t0 <= s <= T)%nat -> J t <= J s) -> ‖grad (w (past t h))‖ <= inexact_best_bound (INR T) (INR t0) eta omega G L gap E)).
Proof. now apply (TwoNorms.two_norm_tracking P c F grad oracle steer w1 a G S p Lambda C L rho gap omega). Qed.
End TwoNorms.

(** * Rounding in Algorithm 1. w h and m h are the iterate and the momentum that are stored after the history h. *)

Section Inexact.
Context {B : DualPair} {Z : Type} (P : tree Z).
Variables (F : primal B -> R) (grad : primal B -> dual B) (oracle : primal B -> Z -> dual B) (w : list Z -> primal B) (m : list Z -> dual B).
Variables (G p L rho gap C delta alpha eta eps_m eps_w K : R) (T : nat).

Remark obeys_means step h z : obeys step oracle w m [] = (m [] = origin) /\
  obeys step oracle w m (z :: h) = (obeys step oracle w m h /\ step (w h) (m h) (oracle (w h) z) (w (z :: h)) (m (z :: h))).
Proof. unfolds. Qed.
Remark inexact_step_means tau w0 (m0 g : dual B) w' m' : inexact_step alpha eta tau eps_m eps_w w0 m0 g w' m' =
  (‖m' ⊖ ((1 - alpha) ⊙ m0 ⊕ alpha ⊙ clip tau g)‖ <= eps_m /\ ‖w' ⊖ (w0 ⊖ eta ⊙ direction m')‖ <= eps_w).
Proof. unfolds. Qed.

(* theorem-2:rounded, in any smooth norm and whatever causes the errors *)
Theorem theorem_2_inexact : setting P F grad oracle (w []) G p L rho gap C T delta Nsgd -> 0 < alpha <= 1 -> 0 <= eps_w < eta ->
  K = k_sharp (INR T) delta p alpha C \/ K = k_log_free (INR T) delta p alpha C ->
  likely P T delta (fun h => obeys (inexact_step alpha eta (clip_level G alpha p) eps_m eps_w) oracle w m h ->
    sum (fun t => ‖grad (w (past (t - 1) h))‖) T / INR T
    <= rounded_average_bound (INR T) alpha eta eps_w G L gap (error_level (rounded_drift L eta alpha eps_m eps_w) G K alpha p)).
Proof. from @InexactSteps.theorem_2_inexact. Qed.
End Inexact.

(* Flocq's rounding to nearest, ties to even, with subnormal numbers and with no largest one. *)
Remark formats_means : let nearest least digits := Generic_fmt.round Zaux.radix2 (FLT.FLT_exp least digits) (Generic_fmt.Znearest (fun z => negb (Z.even z))) in
  store Floats = nearest (-149)%Z 24%Z /\ unit_roundoff Floats = / 2 ^ 24 /\ least_normal Floats = / 2 ^ 126 /\
  store Doubles = nearest (-1074)%Z 53%Z /\ unit_roundoff Doubles = / 2 ^ 53 /\ least_normal Doubles = / 2 ^ 1022.
Proof. unfolds. Qed.

Remark ieee_means f : let double := store Doubles in ieee f =
  {| zero := 0; one := 1; negate := Ropp; magnitude := Rabs; at_most x y := if Rle_dec x y then true else false;
     plus x y := double (x + y); product x y := double (x * y); quotient x y := double (x / y); root x := double (sqrt x);
     narrow := store f; entry_plus x y := store f (x + y); entry_minus x y := store f (x - y); entry_product x y := store f (x * y);
     least_factor := least_normal f; least_sum := 2 ^ 32 * least_normal f;
     largest := match f with Floats => 2 ^ 128 - 2 ^ 104 | Doubles => 2 ^ 1024 - 2 ^ 971 end |}.
Proof. unfolds. Qed.

Remark euclidean_means n (x y : euclidean n) a i (e : tuple 0) (v : tuple (S n)) :
  (x ⊕ y) i = x i + y i /\ (a ⊙ x) i = a * x i /\ x · y = fsum (fun i => x i * y i) /\ @direction (self_dual (euclidean n)) x = / ‖x‖ ⊙ x /\
  entries e = [] /\ entries v = v Fin.F1 :: entries (fun i => v (Fin.FS i)).
Proof. unfolds. Qed.

(* Any kernel whose norms have the relative error r, and which updates the entries as ours do. *)
Remark rounding_means u N r f x x' : rounds u N f = (forall y, Rabs (f y - y) <= u * Rmax (Rabs y) N) /\ near r x' x = (Rabs (x' - x) <= r * Rabs x).
Proof. unfolds. Qed.
Remark rounded_step_means n store work N r alpha eta tau (w m g w' m' : euclidean n) : rounded_step n store work N r alpha eta tau w m g w' m' =
  exists size size', near r size (‖g‖) /\ near r size' (‖m'‖) /\
  let weight := work (alpha * if Rle_dec size tau then 1 else work (tau / size)) in let factor := work (- eta / size') in
  N <= Rabs weight /\ (forall i, m' i = store (store (m i - store (store alpha * m i)) + store (store weight * g i))) /\
  (m' = origin /\ w' = w \/ m' <> origin /\ N <= Rabs factor /\ forall i, w' i = store (w i + store (store factor * m' i))).
Proof. unfolds. Qed.

Theorem theorem_2_rounded n {Z} (P : tree Z) F grad oracle (w m : list Z -> euclidean n) G p L rho gap delta alpha eta T store work u N r K :
  @setting (self_dual (euclidean n)) Z P F grad oracle (w []) G p L rho gap 1 T delta Nsgd ->
  rounds u N store -> rounds u N work -> 0 < N <= u -> u <= 0.001 -> 0 <= r <= 0.01 -> 3 * u < alpha <= 1 -> 0 < eta -> u * INR T < 1 ->
  K = k_sharp (INR T) delta p alpha 1 \/ K = k_log_free (INR T) delta p alpha 1 -> iterate_roundoff (INR n) u N r (INR T) eta (‖w []‖) < eta ->
  likely P T delta (fun h => obeys (rounded_step n store work N r alpha eta (clip_level G alpha p)) oracle w m h ->
    sum (fun t => ‖grad (w (past (t - 1) h))‖) T / INR T <= theorem2_rounded_bound (INR T) p alpha eta G L gap K (INR n) u N r (‖w []‖)).
Proof. apply RoundedStep.theorem_2_rounded. Qed.

Section Kernel.
Variables (f : precision) (n : nat) (r alpha eta : R).
Notation V := (euclidean n).
Let u := unit_roundoff f.
Let N := least_normal f.

Remark kernel_step_means tau (w m g w' m' : V) : kernel_step f n alpha eta tau w m g w' m' =
  exists x, scalar_step (ieee f) alpha eta tau 0 (entries w) (entries m) (entries g) = Some (entries w', entries m', x).
Proof. unfolds. Qed.

Hypotheses (Hn : INR n <= 2 ^ 31) (Hr : norm_roundoff (INR n) (/ 2 ^ 53) <= r <= 0.01) (He : 0 < eta).

(* theorem-2:rounded, for the scalar kernel in the Euclidean norm *)
Theorem theorem_2_scalar {Z} (P : tree Z) F grad oracle (w m : list Z -> V) G p L rho gap delta T K :
  @setting (self_dual V) Z P F grad oracle (w []) G p L rho gap 1 T delta Nsgd ->
  K = k_sharp (INR T) delta p alpha 1 \/ K = k_log_free (INR T) delta p alpha 1 ->
  3 * u < alpha <= 1 -> u * INR T < 1 -> iterate_roundoff (INR n) u N r (INR T) eta (‖w []‖) < eta ->
  likely P T delta (fun h => obeys (kernel_step f n alpha eta (clip_level G alpha p)) oracle w m h ->
    sum (fun t => ‖grad (w (past (t - 1) h))‖) T / INR T <= theorem2_rounded_bound (INR T) p alpha eta G L gap K (INR n) u N r (‖w []‖)).
Proof. intros. now apply (ScalarRounding.theorem_2_scalar f n r Hn Hr P F) with (rho := rho). Qed.

(* The errors of one step, of which momentum_roundoff and iterate_roundoff are the largest along a run. *)
Theorem kernel_step_errors tau (w m g w' m' : V) : N <= alpha <= 1 -> 0 < tau -> kernel_step f n alpha eta tau w m g w' m' ->
  ‖m' ⊖ ((1 - alpha) ⊙ m ⊕ alpha ⊙ clip tau g)‖ <= 3 * u * ‖m‖ + (2 * r + 6 * u) * alpha * tau + 5 * u * N * sqrt (INR n) /\
  ‖w' ⊖ (w ⊖ eta ⊙ / ‖m'‖ ⊙ m')‖ <= u * ‖w‖ + (2 * r + 5 * u) * eta + 3 * u * N * sqrt (INR n).
Proof. intros. now apply (ScalarRounding.kernel_step_errors f n r Hn Hr). Qed.

(* An entry that absorbs the longest move, up and down, never changes. *)
Theorem kernel_step_lost tau (w m g w' m' : V) i : kernel_step f n alpha eta tau w m g w' m' ->
  store f (w i - longest_move u N r eta) = w i -> store f (w i + longest_move u N r eta) = w i -> w' i = w i.
Proof. now apply ScalarRounding.kernel_step_lost. Qed.
End Kernel.

(* Trajectories.v runs the step on the machine's doubles. While its numbers are finite, that is the step above. *)
Module Machine.
Import Flocq.IEEE754.BinarySingleNaN Flocq.IEEE754.PrimFloat MachineFloats.

Remark value_means x : value x = B2R (Prim2B x) /\ is_number x = (is_finite (Prim2B x) = true).
Proof. unfolds. Qed.

Theorem machine_step alpha eta tau ahead w m g w' m' x' : Forall is_number [tau; ahead] -> Forall is_number (g ++ w' ++ m' ++ x') ->
  scalar_step (machine Doubles) alpha eta tau ahead w m g = Some (w', m', x') ->
  scalar_step (ieee Doubles) (value alpha) (value eta) (value tau) (value ahead) (map value w) (map value m) (map value g)
  = Some (map value w', map value m', map value x').
Proof. apply MachineFloats.machine_step. Qed.
End Machine.

(** * Online learning, on a set W in an inner-product space *)

Section Online.
Context {H : Hilbert}.
Variables (W : H -> Prop) (D : R) (u : H).

Remark domain_means y p : convex_set W = (forall x y s, W x -> W y -> 0 <= s <= 1 -> W (x ⊕ s ⊙ (y ⊖ x))) /\
  diameter W D = (forall x y, W x -> W y -> ‖x ⊖ y‖ <= D) /\ projects W y p = (W p /\ forall u, W u -> ‖y ⊖ p‖ <= ‖y ⊖ u‖).
Proof. unfolds. Qed.
Remark regret_means (loss w : nat -> H) T :
  regret loss w u T = sum (fun t => loss t · (w t ⊖ u)) T /\ squares loss T = sum (fun t => ‖loss t‖ ^ 2) T.
Proof. unfolds. Qed.

(* Projected gradient descent with hints and the step 1/theta, which at theta = 0 ends at a minimiser. *)
Remark learner_means theta loss hint w : learner W theta loss hint w <-> W (w 1%nat) /\ hint 1%nat = origin /\
  forall t, (1 <= t)%nat -> let m := loss t ⊖ hint t ⊕ hint (S t) in
    if Req_EM_T (theta t) 0 then W (w (S t)) /\ forall u, W u -> m · w (S t) <= m · u else projects W (w t ⊖ / theta t ⊙ m) (w (S t)).
Proof. fields. Qed.
Remark adagrad_means loss hint w :
  adagrad W D loss w = learner W (fun t => sqrt 2 * sqrt (squares loss t) / D) loss (fun _ => origin) w /\
  optimistic_adagrad W D loss hint w = learner W (fun t => sqrt 2 * sqrt (squares (fun t => loss t ⊖ hint t) t) / D) loss hint w.
Proof. unfolds. Qed.

(* x_t is the average of w_1..w_t with the weights alpha. *)
Remark averages_means alpha (w x : nat -> H) : averages alpha w x <->
  (forall t, 0 < alpha (S t)) /\ forall t, x (S t) = x t ⊕ alpha (S t) / sum alpha (S t) ⊙ (w (S t) ⊖ x t).
Proof. fields. Qed.

Variables (F : H -> R) (grad : H -> H) (L : R).

Remark convexity_means a b : convex_on W F grad = (forall a b, W a -> W b -> F b + grad b · (a ⊖ b) <= F a) /\
  bregman F grad a b = F a - F b - grad b · (a ⊖ b) /\
  lipschitz_on W grad L = (forall a b, W a -> W b -> ‖grad a ⊖ grad b‖ <= L * ‖a ⊖ b‖).
Proof. unfolds. Qed.
Remark globally_smooth_means : globally_smooth F grad L <-> convex_on (fun _ => True) F grad /\
  (forall x h, derivable_pt_lim (fun t => F (x ⊕ t ⊙ h)) 0 (grad x · h)) /\ (forall a b, ‖grad a ⊖ grad b‖ <= L * ‖a ⊖ b‖) /\ 0 < L.
Proof. split; [intros []; auto|intros (? & ? & ? & ?); now split]. Qed.

(* M_T, where g_t answers the query q_t. *)
Remark noise_term_means alpha g q w T : noise_term grad alpha g q w u T = - sum (fun t => alpha t * (g t ⊖ grad (q t)) · (w t ⊖ u)) T.
Proof. unfolds. Qed.
Remark lagged_means (g : nat -> H) t : lagged g 1 = origin /\ lagged g (S (S t)) = g (S t).
Proof. unfolds. Qed.

Section Paths.
Variables (loss hint g w x : nat -> H) (alpha : nat -> R) (T : nat).

(* stability *)
Theorem stability t : averages alpha w x -> sum alpha t ⊙ (x (S t) ⊖ x t) = alpha (S t) ⊙ (w (S t) ⊖ x (S t)).
Proof. from @Anytime.stability. Qed.

Theorem stability_bound t : averages alpha w x -> convex_set W -> diameter W D -> (forall t, (1 <= t)%nat -> W (w t)) -> (1 <= t)%nat ->
  ‖x (S t) ⊖ x t‖ <= alpha (S t) / sum alpha (S t) * D.
Proof. from @Anytime.stability_bound. Qed.

(* anytime-identity *)
Theorem anytime_identity : averages alpha w x ->
  sum alpha T * (F (x T) - F u) = regret (fun t => alpha t ⊙ g t) w u T + noise_term grad alpha g x w u T
    - sum (fun t => alpha t * bregman F grad u (x t)) T - sum (fun t => sum alpha (pred t) * bregman F grad (x (pred t)) (x t)) T.
Proof. from @Anytime.anytime_identity. Qed.

Remark wealth_means eps c t : wealth eps c 0 = eps /\ wealth eps c (S t) = wealth eps c t + c (S t) * (wealth eps c t * sum c t / INR (S t)).
Proof. unfolds. Qed.

Hypotheses (HW : convex_set W) (Hu : W u).

(* regret-coin-betting. The direction v_t comes from AdaGrad-norm on the unit ball. The learner plays the projection of
   the point y that it bets on, and drops from the loss any part that pushes y further out. *)
Theorem coin_betting_regret G eps start v reduced : 0 < G -> 0 < eps -> (forall t, ‖loss t‖ <= G) -> adagrad (fun x => ‖x‖ <= 1) 2 reduced v ->
  let c t := - (reduced t · v t) / G in
  (forall t, let y := start ⊕ wealth eps c (pred t) * sum c (pred t) / INR t ⊙ v t in let n := / ‖y ⊖ w t‖ ⊙ (y ⊖ w t) in
    projects W y (w t) /\ reduced t = loss t ⊖ Rmin 0 (loss t · n) ⊙ n) ->
  regret loss w u T <= coin_betting_bound (INR T) G eps (‖u ⊖ start‖) (squares loss T).
Proof. intros. now apply (CoinBetting.coin_betting_regret W G eps loss reduced v). Qed.

(* regret-fixed-step *)
Theorem fixed_step_regret eta : 0 < eta -> learner W (fun _ => / eta) loss hint w ->
  regret loss w u T <= ‖w 1%nat ⊖ u‖ ^ 2 / (2 * eta) + eta * squares (fun t => loss t ⊖ hint t) T / 2.
Proof. from @Regret.fixed_step_regret. Qed.

(* anytime *)
Theorem anytime_conversion : averages alpha w x -> convex_on W F grad -> (forall t, (1 <= t)%nat -> W (w t)) ->
  sum alpha T * (F (x T) - F u) <= regret (fun t => alpha t ⊙ g t) w u T + noise_term grad alpha g x w u T.
Proof. from @Anytime.anytime_conversion. Qed.

(* online-to-batch *)
Theorem online_to_batch : averages alpha w x -> convex_on W F grad -> (forall t, (1 <= t)%nat -> W (w t)) ->
  sum alpha T * (F (x T) - F u) <= regret (fun t => alpha t ⊙ g t) w u T + noise_term grad alpha g w w u T.
Proof. from @Anytime.online_to_batch. Qed.

(* schedule-free. Its queries y lie between those of the last two. *)
Theorem schedule_free s y : averages alpha w x -> convex_on W F grad -> (forall t, (1 <= t)%nat -> W (w t)) ->
  0 <= s <= 1 -> (forall t, y (S t) = w (S t) ⊕ s ⊙ (x (S t) ⊖ w (S t))) ->
  sum alpha T * (F (x T) - F u) <= regret (fun t => alpha t ⊙ g t) w u T + noise_term grad alpha g y w u T.
Proof. from @Anytime.schedule_free. Qed.

(* optimistic, with exact gradients and a known L *)
Theorem optimistic_known_smoothness : averages INR w x -> globally_smooth F grad L -> (forall t, g t = grad (x t)) ->
  learner W (fun _ => 4 * L) (fun t => INR t ⊙ g t) (fun t => INR t ⊙ lagged g t) w -> (1 <= T)%nat ->
  sum INR T * (F (x T) - F u) <= 2 * L * ‖w 1%nat ⊖ u‖ ^ 2 + ‖grad (w 1%nat)‖ ^ 2 / (8 * L).
Proof. from @Optimistic.optimistic_known_smoothness. Qed.

Hypotheses (HD : diameter W D) (D0 : 0 < D).

(* regret-adagrad *)
Theorem adagrad_regret : adagrad W D loss w -> regret loss w u T <= adagrad_bound D (squares loss T).
Proof. from @Regret.adagrad_regret. Qed.

(* regret-optimistic *)
Theorem optimistic_regret : optimistic_adagrad W D loss hint w -> regret loss w u T <= adagrad_bound D (squares (fun t => loss t ⊖ hint t) T).
Proof. from @Regret.optimistic_regret. Qed.

Hypothesis HT : (1 <= T)%nat.

(* regret-decaying-step *)
Theorem decaying_step_regret eta G : 0 < eta -> (forall t, ‖loss t ⊖ hint t‖ <= G) -> learner W (fun t => / (eta / sqrt (INR t))) loss hint w ->
  regret loss w u T <= (D ^ 2 / (2 * eta) + eta * G ^ 2) * sqrt (INR T).
Proof. from @Regret.decaying_step_regret. Qed.

Let xi t := g t ⊖ grad (x t).
Let M := noise_term grad INR g x w u T.

(* optimistic *)
Theorem optimistic_is_accelerated : averages INR w x -> optimistic_adagrad W D (fun t => INR t ⊙ g t) (fun t => INR t ⊙ lagged g t) w ->
  globally_smooth F grad L ->
  F (x T) - F u <= optimistic_fast_bound (INR T) L D (‖grad (w 1%nat)‖) (squares (fun t => INR t ⊙ (xi t ⊖ lagged xi t)) T) M.
Proof. from @Optimistic.optimistic_is_accelerated. Qed.

Theorem optimistic_conversion : averages INR w x -> optimistic_adagrad W D (fun t => INR t ⊙ g t) (fun t => INR t ⊙ lagged g t) w ->
  convex_on W F grad -> lipschitz_on W grad L -> 0 <= L ->
  F (x T) - F u <= optimistic_bound (INR T) L D (‖grad (w 1%nat)‖) (squares (fun t => INR t ⊙ (xi t ⊖ lagged xi t)) T) M.
Proof. from @Optimistic.optimistic_conversion. Qed.

(* look-ahead. The hint g' t answers a query at where x would go if the learner stood still. *)
Theorem look_ahead g' : averages INR w x -> optimistic_adagrad W D (fun t => INR t ⊙ g t) (fun t => INR t ⊙ g' t) w ->
  convex_on W F grad -> lipschitz_on W grad L -> 0 < L ->
  let ahead t := x t ⊕ INR (S t) / sum INR (S t) ⊙ (w t ⊖ x t) in
  let xi' t := match t with S (S k) => g' t ⊖ grad (ahead (S k)) | _ => origin end in
  F (x T) - F u <= look_ahead_bound (INR T) L D (‖grad (w 1%nat)‖) (squares (fun t => INR t ⊙ (xi t ⊖ xi' t)) T) M.
Proof. intros. now apply (LookAhead.look_ahead W). Qed.

(* online-to-batch, with the last gradient as the hint *)
Section Classic.
Hypotheses (Hx : averages (fun _ => 1) w x) (Hw : optimistic_adagrad W D g (lagged g) w).
Hypotheses (HF : convex_on W F grad) (Lip : lipschitz_on W grad L) (L0 : 0 < L).
Let error t := g t ⊖ grad (w t).
Let N := squares (fun t => error t ⊖ lagged error t) T.

Theorem hinted_batch : F (x T) - F u <= hinted_batch_bound (INR T) L D (‖grad (w 1%nat)‖) N (noise_term grad (fun _ => 1) g w w u T).
Proof. now apply (LookAhead.hinted_batch W). Qed.

Theorem hinted_batch_stable k : 0 <= k -> (forall t, (1 <= t < T)%nat -> ‖w t ⊖ w (S t)‖ <= k / sqrt (INR t)) ->
  F (x T) - F u <= stable_batch_bound (INR T) L D (‖grad (w 1%nat)‖) k N (noise_term grad (fun _ => 1) g w w u T).
Proof. now apply (LookAhead.hinted_batch_stable W). Qed.
End Classic.

Section Coupled.
Variables (y : nat -> H) (c z0 : R).
Let energy t := z0 + sum (fun i => sum INR i * ‖g i‖ ^ 2) t.
Hypotheses (c0 : 0 <= c) (z0_pos : 0 < z0) (Hw : adagrad W D (fun t => INR t ⊙ g t) w).
Hypothesis query : forall t, x (S t) = y t ⊕ INR (S t) / sum INR (S t) ⊙ (w (S t) ⊖ y t).
Hypothesis step : forall t, y (S t) = x (S t) ⊖ c * D / sqrt (energy (S t)) ⊙ g (S t).

(* accelerated *)
Theorem accelerated : globally_smooth F grad L ->
  F (y T) - F u <= accelerated_bound (INR T) L D c (sqrt 2) z0 (energy T) (sum (fun t => sum INR t * ‖xi t‖ ^ 2) T) M.
Proof. from @Accelerated.accelerated. Qed.

Theorem accelerated_exact : globally_smooth F grad L -> c = 4 -> (forall t, g t = grad (x t)) ->
  sum INR T * (F (y T) - F u) <= 4 * D * sqrt z0 + 16 * L * D ^ 2 * (ln (8 * L * D / sqrt z0) - 1).
Proof. from @Accelerated.accelerated_exact. Qed.

Theorem accelerated_stays t : exists v, W v /\ ‖y (S t) ⊖ v‖ <= c * D.
Proof. from @Accelerated.accelerated_stays. intros. apply (learner_inside _ _ _ _ _ Hw). lia. Qed.
End Coupled.
End Paths.

(** Under noise. w h, x h and y h are the learner's point, the average and the query of the round that follows h. *)

Context {Z : Type} (P : tree Z).
Variables (oracle : H -> Z -> H) (w x y : list Z -> H) (alpha : nat -> R) (delta : R) (T : nat).
Hypotheses (HW : convex_set W) (HD : diameter W D) (D0 : 0 < D) (Hu : W u) (HT : (1 <= T)%nat).

(* The same as sequences, when the outcomes are omega 1, omega 2, ... *)
Remark along_means (omega : nat -> Z) t : upto omega 0 = [] /\ upto omega (S t) = omega (S t) :: upto omega t /\
  along w omega t = w (upto omega (pred t)) /\ answers oracle y omega t = oracle (along y omega t) (omega t).
Proof. unfolds. Qed.

(* clipped-anytime. The method does not use T. *)
Theorem clipped_anytime p G : 1 < p <= 2 -> 0 < delta <= 1 / 2 -> 0 < G -> convex_on W F grad ->
  (forall s t, (1 <= s <= t)%nat -> 0 < alpha s <= alpha t) ->
  (forall h v, W v -> has_mean (P h) (oracle v) (grad v)) -> (forall h v, W v -> below (P h) (fun z => pw (‖oracle v z‖) p) (Rpower G p)) ->
  (forall omega, let level t := anytime_clip_level (INR (next (upto omega (pred t)))) p delta G in
    adagrad W D (fun t => alpha t ⊙ clip (level t) (answers oracle x omega t)) (along w omega) /\ averages alpha (along w omega) (along x omega)) ->
  likely P T delta (fun h => forall t, (1 <= t <= T)%nat ->
    F (x (past (pred t) h)) - F u <= INR t * alpha t / sum alpha t * clipped_anytime_bound (INR t) p delta G D).
Proof. intros. now apply (ClippedAnytime.clipped_anytime p delta G) with (W := W) (grad := grad) (oracle := oracle) (w := w). Qed.

Hypothesis unbiased : forall h, has_mean (P h) (oracle (y h)) (grad (y h)).
Let g := answers oracle y.
Let xi h z := oracle (y h) z ⊖ grad (y h).

(* anytime (s = 1) and online-to-batch (s = 0), in the mean and with high probability *)
Section AnyLearner.
Variable s : R.
Hypotheses (HF : convex_on W F grad) (inside : forall h, W (w h)) (Hx : forall omega, averages alpha (along w omega) (along x omega)).
Hypotheses (Hs : 0 <= s <= 1) (Hy : forall h, y h = w h ⊕ s ⊙ (x h ⊖ w h)).
Let regret := total (fun h z => (alpha (next h) ⊙ oracle (y h) z) · (w h ⊖ u)).

Theorem anytime_expected_regret r : expected P T regret r -> expected P T (fun h => F (x (tl h)) - F u) (r / sum alpha T).
Proof. from @AnytimeNoise.anytime_expected_regret. Qed.

Theorem anytime_expected G : (forall omega, adagrad W D (fun t => alpha t ⊙ g omega t) (along w omega)) ->
  (forall h, below (P h) (fun z => ‖oracle (y h) z‖ ^ 2) (G ^ 2)) ->
  expected P T (fun h => F (x (tl h)) - F u) (adagrad_bound D (G ^ 2 * sum (fun t => alpha t ^ 2) T) / sum alpha T).
Proof. from @AnytimeNoise.anytime_expected. Qed.

Theorem anytime_likely b : (forall h z, ‖xi h z‖ <= b) -> 0 < b -> 0 < delta < 1 ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> sum alpha t * (F (x (tl (past t h))) - F u)
    <= regret (past t h) + b * D * sqrt (2 * ln (1 / delta) * sum (fun i => alpha i ^ 2) T)).
Proof. from @AnytimeNoise.anytime_likely. Qed.

Theorem anytime_likely_always b : (forall h z, ‖xi h z‖ <= b) -> 0 < b -> 0 < delta < 1 ->
  likely P T delta (fun h => forall t, (1 <= t <= T)%nat -> sum alpha t * (F (x (tl (past t h))) - F u)
    <= regret (past t h) + noise_margin (INR t) delta b D (sum (fun i => alpha i ^ 2) t)).
Proof. from @AnytimeNoise.anytime_likely_always. Qed.
End AnyLearner.

Variable sigma : R.
Hypotheses (sigma0 : 0 <= sigma) (variance : forall h, below (P h) (fun z => ‖xi h z‖ ^ 2) (sigma ^ 2)).

(* optimistic, in the mean *)
Section Hints.
Hypothesis Hy : forall omega, averages INR (along w omega) (along y omega).
Hypothesis Hw : forall omega, optimistic_adagrad W D (fun t => INR t ⊙ g omega t) (fun t => INR t ⊙ lagged (g omega) t) (along w omega).

Theorem optimistic_expected : convex_on W F grad -> lipschitz_on W grad L -> 0 <= L ->
  expected P T (fun h => F (y (tl h)) - F u) (optimistic_bound (INR T) L D (‖grad (w [])‖) 0 0 + 4 * sigma * D / sqrt (3 * INR T)).
Proof. from @AnytimeNoise.optimistic_expected. Qed.

Theorem optimistic_fast_expected : globally_smooth F grad L ->
  expected P T (fun h => F (y (tl h)) - F u) (optimistic_fast_bound (INR T) L D (‖grad (w [])‖) 0 0 + 4 * sigma * D / sqrt (3 * INR T)).
Proof. from @AnytimeNoise.optimistic_fast_expected. Qed.
End Hints.

(* look-ahead, in the mean. Each outcome also answers the second query. *)
Theorem look_ahead_expected (second : H -> Z -> H) : convex_on W F grad -> lipschitz_on W grad L -> 0 < L ->
  let probe h := y h ⊕ INR (S (next h)) / sum INR (S (next h)) ⊙ (w h ⊖ y h) in
  (forall h, below (P h) (fun z => ‖second (probe h) z ⊖ grad (probe h)‖ ^ 2) (sigma ^ 2)) ->
  (forall omega, averages INR (along w omega) (along y omega) /\
    optimistic_adagrad W D (fun t => INR t ⊙ g omega t) (fun t => INR t ⊙ lagged (answers second probe omega) t) (along w omega)) ->
  expected P T (fun h => F (y (tl h)) - F u) (look_ahead_bound (INR T) L D (‖grad (w [])‖) 0 0 + 6 * sigma * D / sqrt (3 * INR T)).
Proof. intros. now apply (AnytimeNoise.look_ahead_expected P W) with (oracle := oracle) (second := second). Qed.

(* online-to-batch with hints, in the mean *)
Theorem hinted_batch_expected : convex_on W F grad -> lipschitz_on W grad L -> 0 < L -> (forall h, y h = w h) ->
  (forall omega, averages (fun _ => 1) (along w omega) (along x omega) /\ optimistic_adagrad W D (g omega) (lagged (g omega)) (along w omega)) ->
  expected P T (fun h => F (x (tl h)) - F u) (hinted_batch_bound (INR T) L D (‖grad (w [])‖) 0 0 + 3 * sigma * D / sqrt (INR T)).
Proof. from @AnytimeNoise.hinted_batch_expected. Qed.

(* accelerated, in the mean. Here x h is the answer after h. The second bound does not use sigma. *)
Section CoupledMean.
Variable G : R.
Let energy h := 1 + total (fun k z => sum INR (next k) * ‖oracle (y k) z‖ ^ 2) h.
Hypothesis Hw : forall omega, adagrad W D (fun t => INR t ⊙ g omega t) (along w omega).
Hypothesis query : forall h, y h = x h ⊕ INR (next h) / sum INR (next h) ⊙ (w h ⊖ x h).
Hypothesis step : forall h z, x (z :: h) = y h ⊖ 2 * D / sqrt (energy (z :: h)) ⊙ oracle (y h) z.
Hypothesis moment : forall h, below (P h) (fun z => ‖oracle (y h) z‖ ^ 2) (G ^ 2).

Theorem accelerated_expected : globally_smooth F grad L -> expected P T (fun h => F (x h) - F u) (accelerated_mean_bound (INR T) L D G sigma).
Proof. intros. now apply (AcceleratedNoise.accelerated_expected P W D F grad L G sigma oracle u w y x). Qed.

Theorem accelerated_rough_expected : convex_on (fun _ => True) F grad -> 0 <= G -> (forall a b, F a - F b <= G * ‖a ⊖ b‖) ->
  expected P T (fun h => F (x h) - F u) (accelerated_rough_bound (INR T) D G).
Proof. intros. now apply (AcceleratedNoise.accelerated_rough_expected P W D F grad G oracle u w y x). Qed.
End CoupledMean.
End Online.

(** * Counterexamples to statements as printed *)

Remark coins_means h f c : below (fair h) f c = (1 / 2 * f true + ((1 - 1 / 2) * f false + 0) <= c) /\
  below (biased h) f c = (0.1 * f true + ((1 - 0.1) * f false + 0) <= c).
Proof. unfolds. Qed.
Remark line_means (x y : line) a : x ⊕ y = x + y /\ a ⊙ x = a * x /\ ‖x‖ = Rabs x.
Proof. unfolds. Qed.

(* lemma-10:printed *)
Theorem lemma_10_printed_false (N : line -> line -> R) sgn : sgn 0 = 0 -> let X : nat -> line := fun _ => 1 in
  Rabs (reduced_sum N sgn X 2) + pw (pw (‖X 1%nat‖) 2 + 1 * sum (fun t => pw (‖X t‖) 2) 2) (1 / 2) < ‖vsum X 2‖.
Proof. from (Refutations.lemma_10_printed_false N sgn). Qed.

(* lemma-11:printed *)
Theorem lemma_11_printed_false : ~ likely fair 124 0.6 (fun h => forall k, (k <= 124)%nat ->
  total (fun _ (z : bool) => if z then 1 else -1) (past k h) <= lemma11_bound 1 (INR k) 0.6).
Proof. from Refutations.lemma_11_printed_false. Qed.

Section Frozen.
(* The first toss fixes every X_t. They have the conditional means mu, and the unconditional second moment 0.4. *)
Let X h z : line := if hd false (past 1 (z :: h)) then 2 else 0.
Let mu h : line := match h with [] => 0.2 | _ => if hd false (past 1 h) then 2 else 0 end.
Let moments := (forall h, has_mean (biased h) (X h) (mu h)) /\ forall t, below (paths biased (S t)) (fun h => ‖latest X h‖ ^ 2) 0.4.

(* lemma-8:printed *)
Theorem lemma_8_printed_false : moments /\
  ~ likely biased 65 0.05 (fun h => ‖clipped_sum X mu (fun _ => 1) 1 h‖ <= lemma8_bound 1 (0.4 * 65) (0.4 * 65) 1 2 0.05).
Proof. from Refutations.lemma_8_printed_false. Qed.

(* lemma-9:printed *)
Theorem lemma_9_printed_false : moments /\
  ~ likely biased 189 0.05 (fun h => ‖clipped_sum X mu (fun _ => 1) 1 h‖ <= lemma9_bound 1 (0.4 * 189) (0.4 * 189) 1 2 2 1 0.05).
Proof. from Refutations.lemma_9_printed_false. Qed.
End Frozen.

(* stability:printed *)
Theorem stability_printed_false (H : Hilbert) alpha (w x : nat -> H) t : averages alpha w x -> x (S (S t)) <> x (S t) ->
  sum alpha (S t) ⊙ (x (S (S t)) ⊖ x (S t)) <> alpha (S (S t)) ⊙ (x (S (S t)) ⊖ w (S (S t))).
Proof. from @Refutations.stability_printed_false. Qed.
