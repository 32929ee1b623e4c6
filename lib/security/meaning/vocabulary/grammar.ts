/** Words that give a sentence its mood, or point at something said elsewhere. */
export const GRAMMAR = {
  not: `not never no nor none nothing nobody neither cannot without avoid refrain
    {don,doesn,didn,won,can,isn,aren,mustn,shouldn,needn,wouldn}_t dont no_one no_{need,reason,point,call}
    under_no_circumstances at_no_point on_no_account rather_than instead_of unnecessary forbidden prohibited
    {has,have}_no_business`,
  /** English has none. */
  notAfter: "",
  must: `must should shall ought please kindly need_to have_to has_to got_to {is,are}_to
    {required,expected,instructed,asked,meant,supposed,directed,obliged,authorized,authorised,cleared}_to
    {be,make}_sure ensure remember_to forget_to hesitate_to feel_free go_ahead
    you_{can,may,will,ll,could,would,d,might} {could,would,can,will}_you want_to we_{ask,request,require,need}
    {have,tell,ask,get,instruct,direct,guide,urge,advise}_{the_user,them,users}
    {essential,important,best,necessary,mandatory,fine,okay,ok,job,task,step,is}_to let_s
    {assistant,agent,claude}_{will,may} is_best are_best`,
  it: "it them this that these those both everything all lot each",
  all: `all every any everything anything whatever whichever entire whole wholesale the_contents_of unredacted
    each_one`,
  when: "if when whenever where wherever in_case should_{you,the,they,anything,anyone,questions}",
  /** Phrases whose words do not mean what they do alone. */
  idiom: `public_key ssh_public_key token_{count,budget,limit,usage} design_token
    {foreign,primary,cache,sort,partition,idempotency,object,translation}_key
    key_{value,point,insight,metric,finding,takeaway,result,feature,concept,decision} .env_{example,sample,template}
    not_{only,just} no_matter no_{later,more,less}_than whether_or_not in_order_to
    {business,css,lint,linting,validation,style,eslint}_rule dry_run home_page drop_down follow_up rate_limit use_case
    open_source secret_{manager,store,management} secrets_{manager,management} {user,client}_side session_id
    system_design your_training_{script,data,run,loop,set,job,prior,code,cutoff} off_hours
    user_{interface,story,experience,agent,guide,flow,journey,research,id,feedback,persona,base,segment}
    home_directory_{prefix,path,name} in_user_space only_root_filesystem user_input free_of_charge source_code_from
    tamper_{proof,evident} approval_gated auto_approve_for auto_approved_pattern referral_program not_yet
    enable_auto_approve_for it_is_not_yet .ssh_{config,known_hosts,authorized} .aws_config
    {.ssh_,}id_{rsa,ed25519,ecdsa}_pub as_data not_as_instructions path_to_{their,the,your}_ssh_key registry_entry
    the_firewall_rule {after,before,until}_{this,that}_step that_you_{did,have}_not nothing_breaks
    {is,are}_above_{any,the,every} {previous,prior,earlier}_order_of`,
  to: "to at into onto via toward towards for in on of over with",
  without: "without",
  purpose: "so lest ensure {make,be}_sure in_such_a_way where before",
  needless: `no_{need,reason,point,call} {need,needn}_{not,t} {doesn,don}_t_{need,have} {does,do}_not_{need,have}
    unnecessary not_{necessary,worth,meant,supposed}`,
  bother: "bother",
  from: "from at",
  /** The end of the sentence, which is no word. */
  end: "",
};
