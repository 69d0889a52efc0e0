#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>
using namespace std;

class Bolita{ public: int nro; int x; int y; };
Bolita v[9], arr1[9], arr2[9];
string jugador1, jugador2;
int cont1, cont2, cual, toca, ddx, ddy, segundos;
time_t inicio;

void xy(int x,int y){ cout<<"\x1b["<<y<<";"<<x<<"f"; }

void todo(){
    cout<<"\x1b[2J";
    xy(1,1);  cout<<"+--------------------------------------------------------------------+";
    xy(1,20); cout<<"+--------------------------------------------------------------------+";
    for(int i=2;i<20;i++){ xy(1,i); cout<<"|"; xy(70,i); cout<<"|"; }
    xy(2,2);   cout<<"███";
    xy(34,2);  cout<<"███";
    xy(67,2);  cout<<"███";
    xy(2,19);  cout<<"███";
    xy(34,19); cout<<"███";
    xy(67,19); cout<<"███";
    for(int i=8;i>=cual;i--){ xy(v[i].x,v[i].y); cout<<v[i].nro; }
    xy(1,21); cout<<jugador1<<" tiene "<<cont1<<" / "<<jugador2<<" tiene "<<cont2;
    xy(1,22);
    if(toca==1) cout<<"Ahora tira "<<jugador1;
    if(toca==2) cout<<"Ahora tira "<<jugador2;
    cout<<endl;
}

int main(){
    srand(time(NULL));
    string resp;
    cout<<"########################"<<endl;
    cout<<"#   MI JUEGO DE POOL   #"<<endl;
    cout<<"########################"<<endl;
    cout<<"Se juega con las flechas y dura 5 minutos como mucho"<<endl;
    cout<<"Apodo del jugador 1: "; cin>>jugador1;
    cout<<"Apodo del jugador 2: "; cin>>jugador2;
empezar:
    cont1=0; cont2=0; cual=0; toca=1; segundos=0;
    for(int i=0;i<9;i++){
        int igual;
        do{
            igual=0;
            v[i].nro=i+1;
            v[i].x=rand()%64+4;
            v[i].y=rand()%14+4;
            for(int j=0;j<i;j++){ if(v[i].x==v[j].x && v[i].y==v[j].y) igual=1; }
        }while(igual==1);
    }
    inicio=time(NULL);
    todo();
    while(cual<9 && segundos<300){
        if(kbhit()){
            int t=getch();
            ddx=0;
            if(t==224){
                t=getch();
                if(t==72){ ddx=-1; ddy=-1; }
                else if(t==77){ ddx=1; ddy=-1; }
                else if(t==80){ ddx=1; ddy=1; }
                else if(t==75){ ddx=-1; ddy=1; }
            }
            if(ddx!=0){
                int choques=0, gol=0;
                while(choques<3 && gol==0){
                    if(v[cual].x==2 && ddx==-1){ ddx=1; choques++; }
                    else if(v[cual].x==69 && ddx==1){ ddx=-1; choques++; }
                    else if(v[cual].y==2 && ddy==-1){ ddy=1; choques++; }
                    else if(v[cual].y==19 && ddy==1){ ddy=-1; choques++; }
                    else{
                        v[cual].x+=ddx;
                        v[cual].y+=ddy;
                        if(v[cual].y==2 && v[cual].x<=4) gol=1;
                        if(v[cual].y==2 && v[cual].x>=34 && v[cual].x<=36) gol=1;
                        if(v[cual].y==2 && v[cual].x>=67) gol=1;
                        if(v[cual].y==19 && v[cual].x<=4) gol=1;
                        if(v[cual].y==19 && v[cual].x>=34 && v[cual].x<=36) gol=1;
                        if(v[cual].y==19 && v[cual].x>=67) gol=1;
                        todo();
                        usleep(25000);
                    }
                }
                if(toca==1){
                    if(gol==1){ arr1[cont1]=v[cual]; cont1++; cual++; }
                    toca=2;
                }else{
                    if(gol==1){ arr2[cont2]=v[cual]; cont2++; cual++; }
                    toca=1;
                }
                todo();
            }
        }
        usleep(20000);
        segundos=time(NULL)-inicio;
    }
    cout<<"\x1b[2J"; xy(1,1);
    if(cual<9) cout<<"TIEMPO!"<<endl;
    cout<<"Bolas entronadas de "<<jugador1<<": "<<cont1<<endl;
    cout<<"Bolas no entronadas de "<<jugador1<<": "<<9-cont1<<endl;
    cout<<"Bolas entronadas de "<<jugador2<<": "<<cont2<<endl;
    cout<<"Bolas no entronadas de "<<jugador2<<": "<<9-cont2<<endl;
    if(cont1>cont2) cout<<jugador1<<" es el ganador :D"<<endl;
    if(cont2>cont1) cout<<jugador2<<" es el ganador :D"<<endl;
    if(cont1==cont2) cout<<"empate :/"<<endl;
    cout<<"Otra partida? (si/no): ";
    resp="no";
    cin>>resp;
    if(resp=="si") goto empezar;
    return 0;
}
